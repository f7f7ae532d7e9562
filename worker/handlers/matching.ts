import { matchBriefJob } from '#core/briefs';
import { matchBrief, rematchTeams, rematchTeamsJob, syncIndex } from '#core/matching';
import { every, handle } from '../handler.ts';

export default [
  handle(matchBriefJob, matchBrief),
  handle(rematchTeamsJob, rematchTeams),
  every(2, 'sync-index', syncIndex),
];
