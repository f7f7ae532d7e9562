import type { PublishedBrief } from '#core/briefs';
import { findMailPause, findSuppression } from '#core/mail';
import type { Deps } from '#core/platform/deps';
import { workerStatus } from './heartbeat.ts';
import { fine, type Step, stop, wait } from './step.ts';

export interface Recipient {
  userId: string;
  teamId: string;
  email: string;
}

const SUPPRESSIONS = {
  'dead-address': 'Mail to this address bounced for good, so it gets only sign-in codes.',
  complaint: 'They marked our mail as spam, so they get only sign-in codes.',
};

function loadWishes({ db }: Deps, userId: string) {
  return db
    .selectFrom('users')
    .leftJoin('subscriptions', 'subscriptions.userId', 'users.id')
    .select(['confirmedAt', 'consentedAt', 'pausedUntil', 'cadence', 'nextSlotAt', 'sendEarly'])
    .where('users.id', '=', userId)
    .executeTakeFirstOrThrow();
}

/** Whether this person takes digests at all. */
export async function recipientSteps(deps: Deps, { userId, email }: Recipient): Promise<Step[]> {
  const { confirmedAt, consentedAt, pausedUntil } = await loadWishes(deps, userId);
  const suppression = await findSuppression(deps, email);
  return [
    consentedAt
      ? fine('They asked for digests.', consentedAt)
      : stop('They have not asked for digests, or have stopped them.'),
    !confirmedAt && stop('They have never signed in, so the address is not confirmed.'),
    pausedUntil && pausedUntil > deps.now() && stop('They paused their digests until this time.', pausedUntil),
    suppression && stop(SUPPRESSIONS[suppression.reason], suppression.createdAt),
  ].filter((step) => !!step);
}

/** When a brief that nothing stops will go. */
export async function turnSteps(deps: Deps, { userId }: Recipient, brief: PublishedBrief): Promise<Step[]> {
  const { cadence, nextSlotAt, sendEarly } = await loadWishes(deps, userId);
  const sending = await sendingSteps(deps);
  const isTooLate = nextSlotAt && nextSlotAt >= new Date(brief.content.deadline);
  if (isTooLate && !sendEarly) {
    return [
      stop(`Their next ${cadence} digest comes after the deadline, and they turned early digests off.`, nextSlotAt),
    ];
  }
  if (nextSlotAt && !isTooLate)
    return [wait(`It will go with their next ${cadence} digest, or sooner.`, nextSlotAt), ...sending];
  return [wait('It will go as soon as their digest has been gathered.'), ...sending];
}

/** What holds up everyone's mail. */
export async function sendingSteps(deps: Deps): Promise<Step[]> {
  const [pause, worker] = await Promise.all([findMailPause(deps), workerStatus(deps)]);
  return [
    pause && wait(`Sending is paused. ${pause.reason}`, pause.pausedAt),
    !worker.isWorking && wait('No worker is running.', worker.seenAt),
  ].filter((step) => !!step);
}
