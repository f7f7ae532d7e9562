import { sql } from 'kysely';
import type { Actor } from '#core/accounts';
import type { Deps } from '#core/platform/deps';
import { found } from '#core/platform/refusal';
import { withOwnCatalogue } from './bulk-changes.ts';
import { selected } from './filter.ts';

/** Groups are one level deep, so the main track leaves its own group, and the others bring their versions along. */
export function groupTracks(deps: Deps, actor: Actor, input: { teamId: string; ids: string[]; mainId: string | null }) {
  const { teamId, ids, mainId } = input;
  return withOwnCatalogue(deps, actor, teamId, async ({ db }) => {
    const tracks = db.updateTable('tracks').set({ updatedAt: deps.now() });
    if (mainId === null) {
      await tracks.set({ parentId: null }).where(selected(teamId, { ids })).execute();
      return;
    }
    const main = tracks.set({ parentId: null }).where(selected(teamId, { ids: [mainId] }));
    found(await main.returning('id').executeTakeFirst(), 'track');
    await tracks
      .set({ parentId: mainId })
      .where('teamId', '=', teamId)
      .where('id', '!=', mainId)
      .where(sql<boolean>`(id = any(${ids}) or parent_id = any(${ids}))`)
      .execute();
  });
}
