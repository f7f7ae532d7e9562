import type { Deps } from '#core/platform/deps';
import type { Condition } from '../scoring/conditions.ts';
import type { Query } from '../scoring/query.ts';
import { brokenRules, fitFor, type Scores, scoreTrack } from '../scoring/score.ts';
import { isAmong, toFilter } from './filters.ts';
import { pointsOfTop, reaching } from './reach.ts';
import { type IndexedTrack, indexName } from './track-index.ts';

export type ScoredTrack = IndexedTrack & Scores;

export interface TrackSearch {
  query: Query;
  /** Further conditions, besides the query's hard rules. */
  where?: Condition[];
  teams?: string[];
  leastFit?: number;
  /** About how many tracks the caller expects to need. */
  expected: number;
  /** Receives tracks, each once and in no order, and answers with the least score that is still of interest. */
  collect(tracks: ScoredTrack[]): number | Promise<number>;
}

/** Rounding must not lose a track whose score is exactly the least. */
const SLACK = 1e-10;
const TINY = 1e-6;

/**
 * Hands over every track that keeps the hard rules and has a score of interest, and few others.
 *
 * The first sweep asks for the tracks that probably hold the best. Their scores say how low the next has to go.
 * Meilisearch sends the tracks with fewest tags first, and those with more need more points for the same score,
 * so the filter also tightens within a sweep.
 */
export async function findTracks(deps: Deps, search: TrackSearch): Promise<void> {
  const { query, expected, collect, leastFit = 0 } = search;
  const seen = new Set<string>();
  let leastScore = 0;
  const needed = (size: number) => Math.max(leastFit, fitFor(query, leastScore, size), TINY);

  async function sweep(points: number): Promise<void> {
    for (let size = 0, window = 2 * expected; ; window *= 2) {
      const reach = reaching(query, Math.max(points, needed(size)) - SLACK);
      if (!reach) return;
      const hits = await fetchTracks(deps, { ...search, where: [...(search.where ?? []), reach] }, size, window);
      const fresh = hits.filter((track) => !seen.has(track.id) && brokenRules(query, track).length === 0);
      for (const track of fresh) seen.add(track.id);
      leastScore = await collect(fresh.map((track) => Object.assign(track, scoreTrack(query, track))));
      if (hits.length < window) return;
      size = hits.at(-1)?.size ?? size;
    }
  }

  let share = expected / Math.max(1, query.statistics.catalogueSize);
  for (let swept = Number.POSITIVE_INFINITY; swept > needed(0); share *= 8) {
    const guess = share < 1 && !search.teams && seen.size < expected / 2 ? pointsOfTop(query, share) : 0;
    if (guess >= swept) continue;
    await sweep(guess);
    swept = guess;
  }
}

type Scope = Pick<TrackSearch, 'query' | 'where' | 'teams'>;

/** Tracks that keep the hard rules, whatever their score. */
export async function fetchTracks(deps: Deps, scope: Scope, leastSize: number, limit: number): Promise<IndexedTrack[]> {
  const conditions = [...scope.query.rules.map((rule) => rule.condition), ...(scope.where ?? [])];
  const filter = [
    `size >= ${leastSize}`,
    ...conditions.map(toFilter),
    ...(scope.teams ? [isAmong('team', scope.teams)] : []),
  ];
  const { hits } = await deps.search.index<IndexedTrack>(indexName(deps)).search(null, { filter, limit });
  return hits;
}
