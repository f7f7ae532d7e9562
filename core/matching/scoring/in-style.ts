import { CONCEPTS } from '../vocabulary/concepts.ts';
import { type Condition, has } from './conditions.ts';
import { FACTS } from './terms.ts';
import type { Wish } from './wishes.ts';

/**
 * What a track needs before it is mailed about, however many points it has: one thing that the brief really asks for,
 * and, where both name genres, the same one or a close one. Happy techno is no answer to happy folk.
 */
export function toStyle(essential: Wish[]): Condition {
  const outright = (wish: Wish) =>
    [...wish.answers].filter(([, { isNear, words }]) => words && !isNear).map(([term]) => term);
  const genres = essential.filter(({ kind }) => kind === 'genre').flatMap(outright);
  const close = genres
    .flatMap((term) => CONCEPTS.get(term) ?? [])
    .flatMap(({ broader, related }) => [...broader, ...related])
    .filter((term) => CONCEPTS.get(term)?.kind === 'genre');
  const isAsked = has(...essential.flatMap(outright));
  if (genres.length === 0) return isAsked;
  return { all: [isAsked, { either: [has(...genres, ...close), { not: has(FACTS.genre) }] }] };
}
