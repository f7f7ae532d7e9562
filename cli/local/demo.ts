import type { Deps } from '#core/platform/deps';
import { Refusal } from '#core/platform/refusal';
import { loadDemo } from '../demo/index.ts';

/** Invented people never join real ones. Says whether it loaded them. */
export async function loadDemoIfEmpty(deps: Deps): Promise<boolean> {
  if (deps.config.FAIRCUE_MODE !== 'local') throw new Refusal('forbidden', 'The demo is for local mode only.');
  if (await deps.db.selectFrom('teams').select('id').limit(1).executeTakeFirst()) return false;
  console.error('Loading the demo…');
  await loadDemo(deps);
  return true;
}
