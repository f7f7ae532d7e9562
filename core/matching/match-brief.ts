import { sql } from 'kysely';
import { type BriefRow, loadBrief, lockBrief } from '#core/briefs';
import { inTransaction, json } from '#core/platform/db';
import type { Deps } from '#core/platform/deps';
import { Postpone } from '#core/platform/job';
import { after, SECOND } from '#core/platform/time';
import { findTeams } from './best-teams.ts';
import { prepareQuery } from './catalogue-statistics.ts';
import { chooseNewcomers, type OpenBrief } from './choose-newcomers.ts';
import { toOffer } from './eligibility.ts';
import { fittingTracks, TRACKS_A_MATCH, toAsk } from './fitting-tracks.ts';
import { loadSongs } from './load-tracks.ts';
import type { Query } from './scoring/query.ts';
import { toSongs } from './search/best-songs.ts';
import { syncIndex } from './search/sync-index.ts';

const TEAMS_AT_ONCE = 1000;

/** Runs when a brief is published or amended. */
export async function matchBrief(deps: Deps, { briefId }: { briefId: string }): Promise<void> {
  await requireCurrentIndex(deps);
  await matchTeams(deps, briefId);
}

/**
 * Places go to the best of the whole catalogue, not of the part that happens to be indexed.
 * The few edits that a large index is still gathering count as made afterwards.
 */
export async function requireCurrentIndex(deps: Deps): Promise<void> {
  if (!(await syncIndex(deps))) throw new Postpone(after(deps.now(), SECOND));
}

/**
 * Gives a brief's free places to the best teams, and brings the matches that it has up to date.
 * It looks at everyone, or `only` at some. Running it again changes nothing.
 */
export async function matchTeams(deps: Deps, briefId: string, only?: Set<string>): Promise<void> {
  const brief = await loadBrief(deps, briefId);
  if (!isOpen(deps, brief) || brief.content.audience === 'invited') return;
  const reached = await loadReached(deps, briefId);
  const revisited = [...(only?.intersection(reached) ?? reached)];
  if (revisited.length === 0 && reached.size >= brief.content.mostTeams) return;

  const query = await prepareQuery(deps, toAsk(brief.content));
  const newcomers = await chooseNewcomers(deps, brief, { query, reached, only });
  if (revisited.length + newcomers.length === 0) return;
  const matches = await describeMatches(deps, brief, query, [...revisited, ...newcomers]);

  await inTransaction(deps, async (deps) => {
    await lockBrief(deps, briefId);
    const now = await loadBrief(deps, briefId);
    // An amendment has queued a run of its own.
    if (!isOpen(deps, now) || now.revisionId !== brief.revisionId) return;
    const taken = await loadReached(deps, briefId);
    const room = Math.max(0, brief.content.mostTeams - taken.size);
    const admitted = new Set([...taken, ...newcomers.filter((id) => matches.has(id) && !taken.has(id)).slice(0, room)]);
    await store(
      deps,
      briefId,
      [...matches.values()].filter(({ team }) => admitted.has(team)),
    );
    await deps.db
      .updateTable('matches')
      .set({ tracks: json([]), score: 0 })
      .where('briefId', '=', briefId)
      .where((eb) => eb('teamId', '=', eb.fn.any(eb.val(revisited.filter((id) => !matches.has(id))))))
      .execute();
  });
}

const isOpen = (deps: Deps, brief: BriefRow | undefined): brief is OpenBrief =>
  brief?.state === 'open' && brief.content !== null && new Date(brief.content.deadline) > deps.now();

/** The teams that hold one of the brief's places. */
export async function loadReached({ db }: Deps, briefId: string): Promise<Set<string>> {
  const rows = await db
    .selectFrom('matches')
    .select('teamId')
    .where('briefId', '=', briefId)
    .union(db.selectFrom('invitations').select('teamId').where('briefId', '=', briefId))
    .execute();
  return new Set(rows.map(({ teamId }) => teamId));
}

/** The index only nominates tracks. They are read again from PostgreSQL, which has the last word. */
async function describeMatches(deps: Deps, brief: OpenBrief, query: Query, teamIds: string[]) {
  const matches = new Map<string, { team: string } & ReturnType<typeof fittingTracks>>();
  for (let from = 0; from < teamIds.length; from += TEAMS_AT_ONCE) {
    const teams = await findTeams(deps, {
      query,
      offer: toOffer(brief),
      among: teamIds.slice(from, from + TEAMS_AT_ONCE),
    });
    const nominated = teams.flatMap((team) => (team.objection ? [] : toSongs(team.tracks).slice(0, TRACKS_A_MATCH)));
    const current = await loadSongs(
      deps,
      nominated.map(({ song }) => song),
    );
    for (const [team, tracks] of Map.groupBy(current, (track) => track.team)) {
      const match = fittingTracks(deps, query, tracks);
      if (match.tracks.length > 0) matches.set(team, { team, ...match });
    }
  }
  return matches;
}

async function store(deps: Deps, briefId: string, matches: object[]): Promise<void> {
  await sql`
    insert into matches (brief_id, team_id, score, tracks, created_at)
    select ${briefId}, teams.id, score, tracks, ${deps.now()}
    from jsonb_to_recordset(${json(matches)}) as fitting (team uuid, score double precision, tracks jsonb)
    join teams on teams.id = fitting.team
    on conflict (brief_id, team_id) do update set score = excluded.score, tracks = excluded.tracks
      where (matches.score, matches.tracks) is distinct from (excluded.score, excluded.tracks)
  `.execute(deps.db);
}
