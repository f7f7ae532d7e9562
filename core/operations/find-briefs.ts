import { sql } from 'kysely';
import { type Actor, requireOperator } from '#core/accounts';
import type { Deps } from '#core/platform/deps';

const LISTED = 30;

/** The latest published briefs whose title holds `search`, or the one whose id it holds, as a pasted link does. */
export function findBriefs(deps: Deps, actor: Actor, { search }: { search: string }) {
  requireOperator(actor);
  const title = sql<string>`revision.content->>'title'`;
  const [id] = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/i.exec(search) ?? [];
  return deps.db
    .selectFrom('briefs')
    .innerJoin('briefRevisions as revision', 'revision.id', 'briefs.revisionId')
    .innerJoin('teams', 'teams.id', 'briefs.teamId')
    .select(['briefs.id', 'state', 'teams.name as team', title.as('title')])
    .where((eb) => (id ? eb('briefs.id', '=', id) : sql<boolean>`strpos(lower(${title}), lower(${search})) > 0`))
    .orderBy('briefs.publishedAt', 'desc')
    .limit(LISTED)
    .execute();
}
