import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { defineJob } from '#core/platform/job';
import { enqueue, offerDue } from '#core/platform/outbox';
import { before, DAY } from '#core/platform/time';
import { handle } from '#worker/handler';
import { runJob } from '#worker/run-job';

/** Runs a job that throws on its first try. With one attempt allowed, that leaves it failed. */
export async function failJob(app, name, message, attempts = 1) {
  const job = defineJob({ name, schema: z.unknown(), attempts, backoffSeconds: 600 });
  await enqueue(app.deps, job, {});
  const [entry] = await offerDue(app.deps, [name]);
  await runJob(
    app.deps,
    handle(job, () => Promise.reject(new Error(message))),
    entry,
  );
  return entry.id;
}

/** Rows of mail that has already met its fate, such as `{ sent: 40, bounced: 1 }`. */
export async function recordMail(app, daysAgo, states) {
  const at = before(app.deps.now(), daysAgo * DAY);
  const rows = Object.entries(states).flatMap(([state, count]) =>
    Array.from({ length: count }, () => {
      const id = randomUUID();
      const detail = state === 'unknown' ? 'The mail server did not answer in time' : null;
      const times = { sendAt: at, claimedAt: at, createdAt: at };
      return { id, code: id, kind: 'digest', address: 'wren@artist.example', data: {}, state, detail, ...times };
    }),
  );
  await app.deps.db.insertInto('mails').values(rows).execute();
}
