import { sendReminders, settleHeldMessage, summariseNewPitches } from '#core/review';
import { messageTextDecidedJob } from '#core/trust';
import { every, handle } from '../handler.ts';

export default [
  handle(messageTextDecidedJob, settleHeldMessage),
  every(60, 'summarise-new-pitches', summariseNewPitches),
  every(60, 'remind-supervisors', sendReminders),
];
