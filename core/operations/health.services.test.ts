import { expect, test } from 'vitest';
import { suppress } from '#core/mail';
import { offerDue } from '#core/platform/outbox';
import { MINUTE } from '#core/platform/time';
import { useApp } from '#test/app';
import { createOperator } from '#test/factories/accounts';
import { failJob, recordMail } from '#test/factories/operations';

const app = useApp();

test('mail is counted by day and by what became of it', async () => {
  app.travelTo('2031-03-10T12:00:00Z');
  const { api } = await createOperator(app);
  await recordMail(app, 0, { sent: 3, unknown: 1, queued: 2 });
  await recordMail(app, 13, { sent: 5, bounced: 2, failed: 1 });
  await recordMail(app, 15, { sent: 9, unknown: 1 });
  await suppress(app.deps, 'cross@artist.example', 'complaint', null);

  const { days, unknownSends } = await api.operations.health();
  expect(days).toHaveLength(14);
  expect(days[0]).toMatchObject({ day: '2031-03-10T00:00:00.000Z', sent: 3, unknown: 1, queued: 2, complaints: 1 });
  expect(days[13]).toMatchObject({ sent: 5, bounced: 2, failed: 1, complaints: 0 });
  expect(unknownSends).toHaveLength(1);
});

test('a failed job shows its error, and runs again once retried', async () => {
  const { api } = await createOperator(app);
  await failJob(app, 'still-trying', 'not yet', 5);
  const jobId = await failJob(app, 'given-up', 'the disk is full');
  expect((await api.operations.health()).jobs).toMatchObject([
    { name: 'given-up', lastError: 'Error: the disk is full', failedAt: expect.any(String) },
    { name: 'still-trying', failedAt: null },
  ]);

  await api.operations.retryJob({ jobId });
  app.advance(2 * MINUTE);
  const work = (await api.operations.health()).queues.find(({ queue }) => queue === 'work');
  expect(work).toMatchObject({ due: 1, later: 1, failed: 0, waitSeconds: expect.closeTo(120, -1) });
  expect(await offerDue(app.deps, ['given-up'])).toHaveLength(1);
  await expect(api.operations.retryJob({ jobId })).rejects.toMatchObject({ status: 404 });
});

test('a worker counts as working for a minute after it was last seen', async () => {
  const { api } = await createOperator(app);
  await app.sweep('heartbeat');
  expect((await api.operations.health()).worker.isWorking).toBe(true);
  app.advance(MINUTE + 1);
  expect((await api.operations.health()).worker.isWorking).toBe(false);
});
