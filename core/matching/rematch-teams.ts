import { sql } from 'kysely';
import { matchBriefJob } from '#core/briefs';
import type { Deps } from '#core/platform/deps';
import { matchTeams, requireCurrentIndex } from './match-brief.ts';

/** Past this, searching everyone is quicker than naming each team in a filter. */
const MOST_NAMED = 500;

/** Gives every open brief another look at the teams whose tracks, preferences or standing have changed. */
export async function rematchTeams(deps: Deps): Promise<void> {
  await requireCurrentIndex(deps);
  const waiting = await deps.db.selectFrom('teamsToRematch').selectAll().execute();
  if (waiting.length === 0) return;
  const teams = new Set(waiting.flatMap(({ teamId }) => teamId ?? []));
  const isEveryone = teams.size > MOST_NAMED || waiting.some(({ teamId }) => teamId === null);

  const awaitingFirstMatch = sql<boolean>`
    briefs.id::text in (select data ->> 'briefId' from outbox where name = ${matchBriefJob.name})`;
  const open = await deps.db
    .selectFrom('briefs')
    .select(['id', awaitingFirstMatch.as('isNew')])
    .where('state', '=', 'open')
    .orderBy('deadline')
    .execute();
  // A few changed teams must not take the places of a brief that the rest have not had a chance at.
  for (const { id, isNew } of open) await matchTeams(deps, id, isEveryone || isNew ? undefined : teams);

  const ids = waiting.map(({ id }) => id);
  await deps.db
    .deleteFrom('teamsToRematch')
    .where((eb) => eb('id', '=', eb.fn.any(eb.val(ids))))
    .execute();
}
