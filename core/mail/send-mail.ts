import { sql } from 'kysely';
import { inTransaction } from '#core/platform/db';
import type { Deps } from '#core/platform/deps';
import { Postpone } from '#core/platform/job';
import { prepared } from '#core/platform/prepared';
import { after, SECOND } from '#core/platform/time';
import { buildMessage } from './build-message.ts';
import type { Addressed, MailKind } from './define-mail.ts';
import { nextLookDuringPause, resumeAfterFault } from './pause.ts';
import { type Attempt, isOverdue, recordAttempt, recordSilence } from './record-attempt.ts';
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
  const [mail] = await lockMail(deps.db, { id: mailId });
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
  await markSending(deps.db, { id: mailId, now: deps.now(), ...(!kind.secret && rendered) });

  // A secret is made afresh for each try, so a mailbox must not drop the second mail as a repeat.
  const message = buildMessage(deps.config, mail, content, rendered, kind.secret ? mail.unknowns : undefined);
  return { message, attempt: { ...attempt, attempts: mail.attempts + 1 }, duringPause: mail.retryAt !== null };
}

type Claimable = Addressed &
  Attempt & { kind: string; data: unknown; state: MailState; suppressed: boolean } & Record<
    'claimedAt' | 'pausedAt' | 'retryAt',
    Date | null
  >;

const lockMail = prepared<{ id: string }, Omit<Claimable, 'lane'>>(
  (value) => sql`
    select id, kind, address, user_id, data, code, state, attempts, unknowns, send_at, claimed_at, paused_at, retry_at,
      exists (select from suppressions where address = mails.address) as suppressed
    from mails left join mail_pause on true
    where id = ${value('id')} for no key update of mails`,
);

const markSending = prepared<{ id: string; now: Date; subject?: string; text?: string }>(
  (value) => sql`
    update mails set state = 'sending', attempts = attempts + 1, claimed_at = ${value('now')},
      subject = ${value('subject')}, text = ${value('text')}
    where id = ${value('id')}`,
);

async function finish({ db }: Deps, mailId: string, state: MailState): Promise<null> {
  await db.updateTable('mails').set({ state }).where('id', '=', mailId).execute();
  return null;
}
