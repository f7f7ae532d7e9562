import { closeDueBriefs, inviteNewContacts, settleHeldRevision, withdrawBriefsBy } from '#core/briefs';
import { briefTextDecidedJob, withdrawSuspendedBriefsJob } from '#core/trust';
import { every, handle } from '../handler.ts';

export default [
  handle(briefTextDecidedJob, settleHeldRevision),
  handle(withdrawSuspendedBriefsJob, (deps, { userId }) => withdrawBriefsBy(deps, userId, 'suspension')),
  every(10, 'close-due-briefs', closeDueBriefs),
  every(30, 'invite-new-contacts', inviteNewContacts),
];
