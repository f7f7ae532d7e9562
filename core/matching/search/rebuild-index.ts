import { randomUUID } from 'node:crypto';
import { inTransaction } from '#core/platform/db';
import type { Deps } from '#core/platform/deps';
import { relearn } from '../catalogue-statistics.ts';
import { loadCatalogue } from '../load-tracks.ts';
import { isMissing, stampDocument } from './index-state.ts';
import { asOnlyWriter, BATCH_SIZE, forgetChanges, toDocument } from './index-writer.ts';
import { done, INDEX_SETTINGS, indexName, LAYOUT, PATIENTLY } from './track-index.ts';

/** Fills a new index and swaps it in, so searches carry on meanwhile. It waits for any other writer. */
export async function rebuildIndex(deps: Deps): Promise<void> {
  await asOnlyWriter(deps, 'wait', rebuild);
}

export async function rebuild(deps: Deps): Promise<void> {
  const [live, next] = [indexName(deps), `${indexName(deps)}-next`];
  const stamp = { build: randomUUID(), batches: 0 };
  // Only what is logged by now is certain to be in the tracks that are read next.
  const covered = await deps.db.selectFrom('catalogueChanges').select('id').execute();

  // This fails unless an earlier rebuild was cut short.
  await deps.search.deleteIndex(next).waitTask(PATIENTLY);
  const index = deps.search.index(next);
  await done(index.updateSettings(INDEX_SETTINGS));
  await done(index.addDocuments([stampDocument(stamp)], { primaryKey: 'id' }));
  const writes = [];
  // Meilisearch merges the batches that queue up, which is far quicker than taking each in turn.
  for await (const tracks of loadCatalogue(deps, BATCH_SIZE)) {
    const write = index.addDocuments(tracks.map(toDocument));
    writes.push(write);
    await write;
  }
  for (const write of writes) await done(write);

  await deps.search.getRawIndex(live).catch((error) => {
    if (!isMissing(error)) throw error;
    return done(deps.search.createIndex(live));
  });
  // @ts-expect-error The client's type demands `rename`, which Meilisearch 1.5 refuses.
  await done(deps.search.swapIndexes([{ indexes: [live, next] }]));
  await inTransaction(deps, async (deps) => {
    await deps.db.deleteFrom('searchIndex').execute();
    await deps.db
      .insertInto('searchIndex')
      .values({ ...stamp, layout: LAYOUT, builtAt: deps.now() })
      .execute();
    await relearn(deps);
    await forgetChanges(
      deps,
      covered.map(({ id }) => id),
      [null],
    );
  });
  await done(deps.search.deleteIndex(next));
  deps.log.info('rebuilt the search index');
}
