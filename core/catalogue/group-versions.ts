import { sql } from 'kysely';
import type { Deps } from '#core/platform/deps';
import type { Identity } from './identity.ts';
import { loadNamesakes } from './plan-merge.ts';
import { inBatches } from './store-tracks.ts';

export interface VersionLink {
  identity: Identity;
  main: Identity;
}

/** Puts each version under its main track, where the team has both. The caller holds the catalogue's lock. */
export async function groupVersions(deps: Deps, teamId: string, links: VersionLink[]): Promise<void> {
  if (links.length === 0) return;
  const grouped = await deps.db
    .selectFrom('tracks')
    .select(['id', 'parentId'])
    .where('teamId', '=', teamId)
    .where('parentId', 'is not', null)
    .execute();
  const before = new Map(grouped.map(({ id, parentId }) => [id, parentId]));
  const parents = new Map(before);
  const rootOf = (id: string) => {
    let root = id;
    for (let parent = parents.get(root); parent; parent = parents.get(root)) root = parent;
    if (root !== id) parents.set(id, root);
    return root;
  };

  for (const batch of inBatches(links)) {
    const { register } = await loadNamesakes(
      deps,
      teamId,
      batch.flatMap(({ identity, main }) => [identity, main]),
    );
    for (const link of batch) {
      const [version, main] = [register.find(link.identity), register.find(link.main)];
      // A link that would close a loop is dropped.
      if (version && main && rootOf(main.id) !== version.id) parents.set(version.id, rootOf(main.id));
    }
  }

  const moved = [...parents.keys()].filter((id) => rootOf(id) !== before.get(id));
  await sql`
    update tracks set parent_id = moved.parent_id, updated_at = ${deps.now()}
    from unnest(${moved}::uuid[], ${moved.map(rootOf)}::uuid[]) as moved (id, parent_id)
    where tracks.id = moved.id
  `.execute(deps.db);
}
