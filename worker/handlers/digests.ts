import { announceChangeJob } from '#core/briefs';
import { announceChange, sweepDigests, warnOfSuspension } from '#core/digests';
import { warnOfSuspensionJob } from '#core/trust';
import { every, handle } from '../handler.ts';

export default [
  every((config) => Math.min(Math.max(config.DIGEST_GATHER_SECONDS, 1), 30), 'sweep-digests', sweepDigests),
  handle(announceChangeJob, announceChange),
  handle(warnOfSuspensionJob, warnOfSuspension),
];
