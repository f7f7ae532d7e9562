import { endPitchesJob } from '#core/briefs';
import { endPitches, finishBriefs, lapsePitches, releaseDecision, tellDueDecisions } from '#core/pitches';
import { decisionTextDecidedJob } from '#core/trust';
import { every, handle } from '../handler.ts';

export default [
  handle(endPitchesJob, endPitches),
  handle(decisionTextDecidedJob, releaseDecision),
  every(10, 'tell-decisions', tellDueDecisions),
  every(300, 'lapse-pitches', lapsePitches),
  every(60, 'finish-briefs', finishBriefs),
];
