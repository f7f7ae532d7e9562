import { Redis } from 'ioredis';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { inTransaction } from '#core/platform/db';
import { forRequest } from '#core/platform/deps';
import { defineJob, Postpone } from '#core/platform/job';
import { enqueue, offerDue, retryFailed } from '#core/platform/outbox';
import { enqueueIfDue } from '#core/platform/schedule';
import { after, HOUR, MINUTE } from '#core/platform/time';
import { useApp } from '#test/app';
import { every, handle } from './handler.ts';

const app = useApp();

const job = (name, options = {}) =>
  defineJob({ name, schema: z.object({ n: z.number() }), backoffSeconds: 0.01, ...options });
const rows = ({ name }) => app.deps.db.selectFrom('outbox').selectAll().where('name', '=', name).execute();
const until = (check) => vi.waitFor(check, { timeout: 30_000 });
const drained = (job) => until(async () => expect(await rows(job)).toEqual([]));

async function work(...handlers) {
  const worker = await app.startWorker(handlers);
  onTestFinished(worker.stop);
  return worker;
}

test("a job runs if its cause commits, with its request's id, and not if it rolls back", async () => {
  const [noted, seen] = [job('noted'), []];
  await work(handle(noted, async (deps, { n }) => seen.push([n, deps.requestId])));
  const failing = inTransaction(app.deps, async (deps) => {
    await enqueue(deps, noted, { n: 1 });
    throw new Error('rolled back');
  });
  await expect(failing).rejects.toThrow();
  await enqueue(forRequest(app.deps, 'request-2'), noted, { n: 2 });

  await drained(noted);
  expect(seen).toEqual([[2, 'request-2']]);
});

test('a failing job is tried its number of times, kept for the operator, and can be retried', async () => {
  const flaky = job('flaky', { attempts: 3 });
  const run = vi.fn().mockRejectedValue(new Error('the disk is full'));
  await work(handle(flaky, run));
  await enqueue(app.deps, flaky, { n: 1 });

  await until(async () => expect((await rows(flaky))[0].failedAt).not.toBeNull());
  const [failed] = await rows(flaky);
  expect(failed.lastError).toContain('the disk is full');
  expect(run).toHaveBeenCalledTimes(3);

  run.mockResolvedValue(undefined);
  await retryFailed(app.deps, failed.id);
  await drained(flaky);
});

test('a postponed job waits, and uses no try', async () => {
  const patient = job('patient', { attempts: 1 });
  const later = after(app.deps.now(), HOUR);
  await work(handle(patient, vi.fn().mockRejectedValueOnce(new Postpone(later))));
  await enqueue(app.deps, patient, { n: 1 });

  await until(async () => expect(await rows(patient)).toMatchObject([{ runAt: later, attempts: 0, failedAt: null }]));
  app.advance(HOUR);
  await drained(patient);
});

test('jobs that Redis has lost are offered again', async () => {
  const [lost, seen] = [job('lost'), new Set()];
  const gate = Promise.withResolvers();
  await work(handle(lost, (_deps, { n }) => gate.promise.then(() => seen.add(n))));
  for (let n = 0; n < 40; n++) await enqueue(app.deps, lost, { n });
  await until(async () => expect((await rows(lost)).filter((row) => !row.offeredAt)).toEqual([]));

  const redis = new Redis(app.deps.config.REDIS_URL);
  await redis.del(await redis.keys(`${app.deps.config.NAMESPACE}:*`));
  redis.disconnect();
  gate.resolve();
  app.advance(MINUTE);

  await drained(lost);
  expect(seen.size).toBe(40);
});

test('jobs with one key merge while they wait, but not with one that has been offered', async () => {
  const merged = job('merged');
  const add = () => enqueue(app.deps, merged, { n: 1 }, { key: 'same' });
  await add();
  await add();
  expect(await offerDue(app.deps, [merged.name])).toHaveLength(1);
  await add();
  expect(await rows(merged)).toHaveLength(2);
});

test('a recurring job is enqueued once a period, however many workers ask', async () => {
  const hourly = every(3600, 'hourly', async () => {}).job;
  const askTogether = async () => {
    await Promise.all([1, 2, 3].map(() => enqueueIfDue(app.deps, hourly, 3600)));
    await offerDue(app.deps, [hourly.name]);
    return (await rows(hourly)).length;
  };
  expect([await askTogether(), await askTogether()]).toEqual([1, 1]);
  app.advance(HOUR);
  expect(await askTogether()).toBe(2);
});

test('stopping lets a running job finish', async () => {
  const [slow, started, gate] = [job('slow'), Promise.withResolvers(), Promise.withResolvers()];
  const worker = await work(
    handle(slow, () => {
      started.resolve();
      return gate.promise;
    }),
  );
  await enqueue(app.deps, slow, { n: 1 });
  await started.promise;
  setTimeout(gate.resolve, 300);
  await worker.stop();
  expect(await rows(slow)).toEqual([]);
});
