import { holds } from './conditions.ts';
import type { Profile } from './profile.ts';
import type { Option, Query } from './query.ts';
import type { Rule } from './rules.ts';
import { WEIGHTS } from './weights.ts';

export const brokenRules = (query: Query, track: Profile): Rule[] =>
  query.rules.filter(({ condition }) => !holds(condition, track));

export const isInStyle = ({ inStyle }: Query, track: Profile) => !inStyle || holds(inStyle, track);

/** How well the tags fit, from 0 to 1. It does not look at the hard rules. */
export function scoreTrack(query: Query, track: Profile): number {
  let points = 0;
  for (const option of bestOptions(query, track)) points += option?.points ?? 0;
  return Math.tanh(points * focus(query, track.size));
}

/** The points that a track of this size needs for this score. A larger track needs more. */
export const pointsFor = (query: Query, score: number, size: number) => Math.atanh(score) / focus(query, size);

/** Whether a track is good enough to be mailed about. */
export const isWorthMailing = (query: Query, track: Profile, threshold: number) =>
  scoreTrack(query, track) >= threshold && isInStyle(query, track) && brokenRules(query, track).length === 0;

/** Below this, a mean is that of a catalogue with hardly any tags, which must not count against those who tag well. */
const LEAST_MEAN_SIZE = 8;

const focus = ({ statistics }: Query, size: number) =>
  1 - (WEIGHTS.dilution * size) / (size + 2 * Math.max(statistics.meanSize, LEAST_MEAN_SIZE));

/** The track's best answer to each wish. */
export function bestOptions(query: Query, track: Profile): (Option | undefined)[] {
  const best = new Array<Option | undefined>(query.wishCount);
  for (const term of track.terms) {
    const options = query.optionsByTerm.get(term);
    if (!options) continue;
    for (const option of options) if (option.points > (best[option.wish]?.points ?? 0)) best[option.wish] = option;
  }
  return best;
}
