import { sweepDigests } from '#core/digests';
import { every } from '../handler.ts';

export default [
  every((config) => Math.min(Math.max(config.DIGEST_GATHER_SECONDS, 1), 30), 'sweep-digests', sweepDigests),
];
