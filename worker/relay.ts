import { once } from 'node:events';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import type { Deps } from '#core/platform/deps';
import { QUEUES } from '#core/platform/job';
import { type OutboxEntry, offerDue } from '#core/platform/outbox';
import type { Handler } from './handler.ts';
import { repeat } from './repeat.ts';

/** Hands due outbox rows to BullMQ. */
export function startRelay(deps: Deps, handlers: Handler[]) {
  // These three options make `add` fail while Redis is down. Without any one of them it hangs.
  const connection = new Redis(deps.config.REDIS_URL, { enableOfflineQueue: false, commandTimeout: 10_000 });
  const options = { connection, prefix: deps.config.NAMESPACE, skipWaitingForReady: true, skipVersionCheck: true };
  const reportLater = (err: Error) => deps.log.debug({ err }, 'Redis is unreachable');
  connection.on('error', reportLater);
  const queues = QUEUES.map((name) => new Queue<OutboxEntry>(name, options).on('error', reportLater));
  const names = handlers.map((handler) => handler.job.name);

  const loop = repeat(deps.log, 'relay jobs to Redis', 100, async () => {
    if (connection.status !== 'ready') await once(connection, 'ready', { signal: AbortSignal.timeout(2000) });
    const due = await offerDue(deps, names);
    for (const queue of queues) {
      const jobs = due
        .filter((entry) => entry.queue === queue.name)
        .map(({ runAt, ...entry }) => ({
          name: entry.name,
          data: entry,
          // The same offer keeps its id, and a retry gets a new one.
          opts: {
            jobId: `${entry.id}-${runAt.getTime()}`,
            // BullMQ runs jobs without a priority first.
            priority: entry.bulk ? 1 : undefined,
            removeOnComplete: true,
            removeOnFail: true,
          },
        }));
      if (jobs.length > 0) await queue.addBulk(jobs);
    }
  });

  return {
    async stop() {
      await loop.stop();
      connection.disconnect();
    },
  };
}
