import { matchBriefJob } from '#core/briefs';
import { matchBrief, syncIndex } from '#core/matching';
import { every, handle } from '../handler.ts';

export default [handle(matchBriefJob, matchBrief), every(2, 'sync-index', syncIndex)];
