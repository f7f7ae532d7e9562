import { setTimeout as sleep } from 'node:timers/promises';
import { indexStatus } from '#core/matching';
import type { Deps } from '#core/platform/deps';
import { SECOND } from '#core/platform/time';

const PATIENCE = 3 * SECOND;

/** Null while Meilisearch does not answer: the rest of a report matters most just then. */
export async function indexHealth(deps: Deps) {
  const status = await Promise.race([indexStatus(deps).catch(() => null), sleep(PATIENCE, null, { ref: false })]);
  if (!status) return null;
  const { needsRebuild, tracks, waitingChanges, waitingSince } = status;
  const lagSeconds = waitingSince ? Math.max(0, Math.round((+deps.now() - +waitingSince) / SECOND)) : 0;
  return { needsRebuild, tracks, waitingChanges, lagSeconds };
}
