import type { MailState } from '#core/mail';
import type { Deps } from '#core/platform/deps';
import { type Recipient, sendingSteps } from './explain-recipient.ts';
import { fine, type Step, stop, wait } from './step.ts';

/** After a digest that is not `settled`, its briefs may go into another. */
const FATES: Record<MailState, { step: typeof fine; settled: boolean; text: string }> = {
  queued: { step: wait, settled: true, text: 'It is in a digest that is waiting to be sent.' },
  sending: { step: wait, settled: true, text: 'It is in a digest that is being sent.' },
  sent: { step: fine, settled: true, text: 'It was in a digest that the mail server took. Ask them to look in spam.' },
  bounced: { step: stop, settled: true, text: 'It was in a digest that bounced.' },
  failed: { step: stop, settled: true, text: 'It was in a digest that could not be sent.' },
  unknown: { step: wait, settled: false, text: 'It was in a digest that may or may not have arrived.' },
  suppressed: { step: wait, settled: false, text: 'It was in a digest that was dropped, as the address was blocked.' },
  cancelled: { step: wait, settled: false, text: 'It was in a digest that was called off before it went.' },
};

/** What became of each digest that held the brief. */
export async function mailSteps(deps: Deps, briefId: string, { userId, teamId }: Recipient) {
  const mails = await deps.db
    .selectFrom('deliveries')
    .innerJoin('mails', 'mails.id', 'deliveries.mailId')
    .select(['state', 'detail', 'sentAt', 'createdAt'])
    .where('briefId', '=', briefId)
    .where('teamId', '=', teamId)
    .where('deliveries.userId', '=', userId)
    .orderBy('createdAt')
    .execute();
  const steps: Step[] = mails.map(({ state, detail, sentAt, createdAt }) => {
    const { step, text } = FATES[state];
    return step(detail && state !== 'sent' ? `${text} (${detail})` : text, sentAt ?? createdAt);
  });
  if (mails.some(({ state }) => state === 'queued')) steps.push(...(await sendingSteps(deps)));
  return { steps, isSettled: mails.some(({ state }) => FATES[state].settled) };
}
