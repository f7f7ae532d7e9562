import { sql } from 'kysely';
import { inTransaction } from '#core/platform/db';
import type { Deps } from '#core/platform/deps';
import { relearn } from '../catalogue-statistics.ts';
import { loadSongs } from '../load-tracks.ts';
import { findSoundIndex, type Stamp, stampDocument } from './index-state.ts';
import { asOnlyWriter, BATCH_SIZE, forgetChanges, toDocument } from './index-writer.ts';
import { rebuild } from './rebuild-index.ts';
import { done, indexName } from './track-index.ts';

/** Rarity is learnt again once this share of the catalogue has changed. */
const STALE_SHARE = 0.05;

/**
 * Brings the index up to the changes made so far, rebuilding it if it is not sound.
 * Says false, having done nothing, if another writer is at work.
 */
export function syncIndex(deps: Deps): Promise<boolean> {
  return asOnlyWriter(deps, 'if-free', async (deps) => {
    const index = await findSoundIndex(deps);
    if (!index) return rebuild(deps);
    let { batches, changesSinceLearning } = index;
    for (let applied = BATCH_SIZE; applied === BATCH_SIZE; changesSinceLearning += applied) {
      applied = await applyChanges(deps, { build: index.build, batches: ++batches });
    }
    if (changesSinceLearning > STALE_SHARE * index.catalogueSize) await inTransaction(deps, relearn);
  });
}

async function applyChanges(deps: Deps, stamp: Stamp): Promise<number> {
  const changes = await deps.db
    .selectFrom('catalogueChanges as change')
    .leftJoin('tracks', 'tracks.id', 'change.trackId')
    .select(['change.id', 'change.teamId', 'change.trackId', 'change.parentId', 'tracks.parentId as parentNow'])
    .orderBy('change.id')
    .limit(BATCH_SIZE)
    .execute();
  if (changes.length === 0) return 0;

  const songs = new Set(changes.flatMap(({ trackId, parentId, parentNow }) => [trackId, parentId, parentNow]));
  const tracks = await loadSongs(
    deps,
    [...songs].filter((id) => id !== null),
  );
  const live = new Set(tracks.map(({ id }) => id));
  const gone = changes.flatMap(({ trackId }) => (trackId && !live.has(trackId) ? trackId : []));
  const index = deps.search.index(indexName(deps));
  if (gone.length > 0) await done(index.deleteDocuments(gone));
  if (tracks.length > 0) await done(index.addDocuments(tracks.map(toDocument), { primaryKey: 'id' }));
  // Writing to an index that was wiped just now makes a new, bare one, which must not be stamped as sound.
  if (!(await findSoundIndex(deps))) throw new Error('the search index was lost while it was being written');
  await done(index.addDocuments([stampDocument(stamp)]));

  await inTransaction(deps, async (deps) => {
    const changesSinceLearning = sql<number>`changes_since_learning + ${changes.length}`;
    await deps.db.updateTable('searchIndex').set({ batches: stamp.batches, changesSinceLearning }).execute();
    await forgetChanges(
      deps,
      changes,
      changes.map(({ teamId }) => teamId),
    );
  });
  return changes.length;
}
