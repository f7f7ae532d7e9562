import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'bullmq';
import { Redis } from 'ioredis';
import type { Deps } from '#core/platform/deps';
import { QUEUES } from '#core/platform/job';
import type { OutboxEntry } from '#core/platform/outbox';
import { SECOND } from '#core/platform/time';
import type { Handler } from './handler.ts';
import { queueOptions } from './queue-options.ts';
import { runJob } from './run-job.ts';

const PATIENCE_WITH_REDIS = 3 * SECOND;

/** One BullMQ worker for each queue. */
export function startConsumers(deps: Deps, handlers: Handler[]) {
  const byName = new Map(handlers.map((handler) => [handler.job.name, handler]));
  const running = new Set<Promise<unknown>>();
  let isStopping = false;
  // The relay reports an outage once. Here it would be reported by every queue, several times a second.
  const note = (err: Error) => deps.log.debug({ err }, 'a queue reported an error');
  const connection = new Redis(deps.config.REDIS_URL, { maxRetriesPerRequest: null }).on('error', note);

  async function process({ data: entry }: { data: OutboxEntry }): Promise<void> {
    // A name unknown here belongs to a newer worker. The row of a job that is not run stays, and is offered again.
    const handler = byName.get(entry.name);
    if (!handler || isStopping) return;
    const run = runJob(deps, handler, entry);
    running.add(run);
    await run.finally(() => running.delete(run));
  }

  const workers = QUEUES.map((name) =>
    new Worker<OutboxEntry>(name, process, {
      ...queueOptions(deps.config)[name],
      connection,
      prefix: deps.config.NAMESPACE,
      lockDuration: 20 * SECOND,
      stalledInterval: 5 * SECOND,
      runRetryDelay: SECOND,
    }).on('error', note),
  );

  return {
    /** Lets running jobs finish. BullMQ would wait for ever for a Redis that is down, so it is given only a moment. */
    async stop() {
      isStopping = true;
      const closed = Promise.allSettled(workers.map((worker) => worker.close(connection.status !== 'ready')));
      await Promise.allSettled(running);
      await Promise.race([closed, sleep(PATIENCE_WITH_REDIS, undefined, { ref: false })]);
      connection.disconnect();
    },
  };
}
