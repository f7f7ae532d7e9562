export { answeringMember } from './answering-member.ts';
export { type DecisionResult, decidePitches } from './decide-pitches.ts';
export { endPitches, finishBriefs, lapsePitches } from './end-pitches.ts';
export { openPitch } from './open-pitch.ts';
export { type SubmitResult, submitPitch } from './submit-pitch.ts';
export { releaseDecision, tellDueDecisions } from './tell-decisions.ts';
export { undoDecision } from './undo-decision.ts';
