import type { Deps } from '#core/platform/deps';
import { loadStandings, type Objection, type Offer } from './eligibility.ts';
import type { Query } from './scoring/query.ts';
import { justAbove } from './search/best-songs.ts';
import { findTracks, type ScoredTrack } from './search/find-tracks.ts';

export interface FittingTeam {
  teamId: string;
  /** Its best track's, so that having more tracks is no advantage. */
  score: number;
  /** Those found that are worth mailing, in no order. */
  tracks: ScoredTrack[];
  objection: Objection | undefined;
  namedInPreviews: boolean;
}

interface TeamSearch {
  query: Query;
  offer: Offer;
  /** Looks at these teams only. */
  among?: string[];
  except?: Set<string>;
  /** Stops once the best of this many are certain. Without it, finds every track that is worth mailing. */
  best?: number;
  /** Whether all the teams that tie for the last place are needed. */
  withTies?: boolean;
}

/** Teams with a track worth mailing, best first. Those that would not take the offer come too, but fill no place. */
export async function findTeams(deps: Deps, search: TeamSearch): Promise<FittingTeam[]> {
  const { query, offer, among, except, best = Number.POSITIVE_INFINITY } = search;
  const leastFit = deps.config.MATCH_THRESHOLD;
  const teams = new Map<string, FittingTeam>();
  const ranked = () => [...teams.values()].sort((a, b) => b.score - a.score);

  async function collect(found: ScoredTrack[]): Promise<number> {
    const tracks = found.filter(({ fit, team }) => fit >= leastFit && !except?.has(team));
    const unknown = [...new Set(tracks.map(({ team }) => team))].filter((team) => !teams.has(team));
    for (const [teamId, standing] of unknown.length > 0 ? await loadStandings(deps, offer, unknown) : []) {
      teams.set(teamId, { teamId, score: 0, tracks: [], ...standing });
    }
    for (const track of tracks) {
      const team = teams.get(track.team);
      team?.tracks.push(track);
      if (team) team.score = Math.max(team.score, track.score);
    }
    const last = ranked().filter((team) => !team.objection)[best - 1];
    return !last ? 0 : search.withTies ? last.score : justAbove(last.score);
  }

  if (among?.length === 0 || best <= 0) return [];
  const where = query.inStyle ? [query.inStyle] : [];
  await findTracks(deps, { query, where, teams: among, leastFit, expected: Math.min(3 * best, 2000), collect });
  return ranked();
}
