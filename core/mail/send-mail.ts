import { inTransaction } from '#core/platform/db';
import type { Deps } from '#core/platform/deps';
import { Postpone } from '#core/platform/job';
import { after, SECOND } from '#core/platform/time';
import { buildMessage } from './build-message.ts';
import type { MailKind } from './define-mail.ts';
import { nextLookDuringPause, resumeAfterFault } from './pause.ts';
import { isOverdue, recordAttempt, recordSilence } from './record-attempt.ts';
import { renderMail } from './render-mail.tsx';
import type { MailState } from './tables.ts';

/** Makes one try at a mail. It is safe to run again, and from several workers at once. */
export async function sendMail(deps: Deps, kinds: ReadonlyMap<string, MailKind>, mailId: string): Promise<void> {
  const claimed = await inTransaction(deps, (deps) => claim(deps, kinds, mailId));
  if (claimed instanceof Date) throw new Postpone(claimed);
  if (!claimed) return;

  const failure = await deps.smtp.send(claimed.message);
  const retryAt = await recordAttempt(deps, claimed.attempt, failure);
  if (retryAt) throw new Postpone(retryAt);
  if (!failure && claimed.duringPause) await resumeAfterFault(deps);
}

/** Moves a mail from queued to sending. Otherwise returns when to come back, or null if there is nothing left to do. */
async function claim(deps: Deps, kinds: ReadonlyMap<string, MailKind>, mailId: string) {
  const mail = await lockMail(deps, mailId);
  if (!mail || (mail.state !== 'queued' && mail.state !== 'sending')) return null;
  const kind = kinds.get(mail.kind);
  if (!kind) throw new Error(`no mail of the kind "${mail.kind}" is defined`);
  const attempt = { ...mail, lane: kind.lane };

  if (mail.state === 'sending') {
    // No try outlives its timeout, so a claim well past that belongs to a worker that died.
    const staleAt = after(mail.claimedAt ?? mail.sendAt, 2 * deps.config.SMTP_TIMEOUT_SECONDS * SECOND);
    return staleAt > deps.now() ? staleAt : recordSilence(deps, attempt, 'The worker stopped while sending');
  }
  if (kind.lane !== 'code') {
    if (mail.suppressed) return finish(deps, mailId, 'suppressed');
    const lookAgainAt = mail.pausedAt && nextLookDuringPause(deps, mail.retryAt);
    if (lookAgainAt) return lookAgainAt;
  } else if (isOverdue(deps, attempt)) {
    return finish(deps, mailId, 'failed');
  }

  const content = await kind.compose(deps, kind.schema.parse(mail.data), mail);
  if (!content) return finish(deps, mailId, 'cancelled');
  const rendered = renderMail(deps.config, content, mail.code);
  const attempts = mail.attempts + 1;
  const kept = kind.secret ? {} : { subject: rendered.subject, text: rendered.text };
  await deps.db
    .updateTable('mails')
    .set({ state: 'sending', attempts, claimedAt: deps.now(), ...kept })
    .where('id', '=', mailId)
    .execute();

  // A secret is made afresh for each try, so a mailbox must not drop the second mail as a repeat.
  const message = buildMessage(deps.config, mail, content, rendered, kind.secret ? mail.unknowns : undefined);
  return { message, attempt: { ...attempt, attempts }, duringPause: mail.retryAt !== null };
}

function lockMail({ db }: Deps, mailId: string) {
  return db
    .selectFrom('mails')
    .leftJoin('suppressions', 'suppressions.address', 'mails.address')
    .leftJoin('mailPause', (join) => join.onTrue())
    .select(['id', 'kind', 'mails.address', 'userId', 'data', 'code', 'state', 'attempts', 'unknowns'])
    .select(['sendAt', 'claimedAt', 'suppressions.reason as suppressed', 'pausedAt', 'retryAt'])
    .where('id', '=', mailId)
    .forNoKeyUpdate('mails')
    .executeTakeFirst();
}

async function finish({ db }: Deps, mailId: string, state: MailState): Promise<null> {
  await db.updateTable('mails').set({ state }).where('id', '=', mailId).execute();
  return null;
}
