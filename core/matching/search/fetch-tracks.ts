import type { Deps } from '#core/platform/deps';
import type { Condition } from '../scoring/conditions.ts';
import type { Query } from '../scoring/query.ts';
import { isAmong, toFilter } from './filters.ts';
import { type IndexedTrack, indexName } from './track-index.ts';

export interface Scope {
  query: Query;
  teams?: string[];
}

interface Request {
  condition?: Condition;
  sizes: { least: number; most: number };
  limit: number;
}

export const ANY_SIZE = { least: 0, most: Number.POSITIVE_INFINITY };

/** One round trip. Each request gets tracks that keep the hard rules, those with the fewest tags first. */
export async function fetchTracks(deps: Deps, { query, teams }: Scope, requests: Request[]): Promise<IndexedTrack[][]> {
  if (requests.length === 0) return [];
  const always = [...query.rules.map((rule) => toFilter(rule.condition)), ...(teams ? [isAmong('team', teams)] : [])];
  const queries = requests.map(({ condition, sizes: { least, most }, limit }) => {
    const sizes = Number.isFinite(most) ? `size ${least} TO ${most}` : `size >= ${least}`;
    return {
      indexUid: indexName(deps),
      filter: [...(condition ? [toFilter(condition)] : []), sizes, ...always],
      limit,
    };
  });
  const { results } = await deps.search.multiSearch({ queries });
  return results.map(({ hits }) => hits as IndexedTrack[]);
}
