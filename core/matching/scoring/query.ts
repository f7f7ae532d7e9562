import type { Sound } from '#core/contract/sound';
import { CONCEPTS } from '../vocabulary/concepts.ts';
import { type Condition, has } from './conditions.ts';
import { type Ask, alternativesOf, type Rule, toRules } from './rules.ts';
import { type Statistics, shareOf } from './statistics.ts';
import { absenceTerm, FACTS, languageTerm, likeTerm, meaningTerm } from './terms.ts';
import { WEIGHTS } from './weights.ts';
import { type Answer, toWishes, type Wish } from './wishes.ts';

/** One term that earns points, with the number of the wish that it answers. */
export interface Option extends Answer {
  term: string;
  wish: number;
  /** The share of the catalogue that has the term. */
  share: number;
}

/** A brief made ready for scoring against one catalogue. */
export interface Query {
  ask: Ask;
  rules: Rule[];
  /** Most points first. Points are shares of a full fit. */
  options: Option[];
  optionsByTerm: Map<string, Option[]>;
  wishCount: number;
  /** A track of a wholly different genre is ranked, but never mailed, however well its moods fit. */
  inStyle: Condition | undefined;
  statistics: Statistics;
}

export function toQuery(ask: Ask, statistics: Statistics): Query {
  const wishes = toWishes(ask.sound, statistics);
  const full = fullFit(wishes, statistics) || 1;
  const all = [...wishes, ...bonuses(ask.sound, full)];
  const options = all
    .flatMap(({ answers }, wish) =>
      Array.from(answers, ([term, { points, words, isNear }]) => ({
        term,
        wish,
        words,
        isNear,
        points: points / full,
        share: shareOf(statistics, term),
      })),
    )
    .sort((a, b) => b.points - a.points);
  const styles = wishes
    .filter(({ kind }) => kind === 'genre')
    .flatMap(({ answers }) =>
      [...answers].filter(([term, { isNear }]) => !isNear || CONCEPTS.get(term)?.kind === 'genre'),
    )
    .map(([term]) => term);
  return {
    ask,
    rules: toRules(ask),
    options,
    optionsByTerm: Map.groupBy(options, (option) => option.term),
    wishCount: all.length,
    inStyle: styles.length > 0 ? { either: [has(...new Set(styles)), { not: has(FACTS.genre) }] } : undefined,
    statistics,
  };
}

/** The points of a track that has what matters most. Settings and stray words can add to a fit, but are not missed. */
function fullFit(wishes: Wish[], statistics: Statistics): number {
  const isInUse = (wish: Wish) => [...wish.answers.keys()].some((term) => statistics.terms.has(term));
  const musical = wishes.filter(({ kind }) => kind !== 'use' && kind !== 'word');
  const counted = [musical, wishes.filter(isInUse), wishes].find((some) => some.length > 0) ?? [];
  return counted
    .map(({ weight }) => weight)
    .sort((a, b) => b - a)
    .reduce((sum, weight, place) => sum + weight * WEIGHTS.decay ** place, 0);
}

function bonuses(sound: Sound, full: number): Wish[] {
  const bonus = (share: number, answers: [term: string, words?: string][]): Wish => {
    const points = share * full;
    return {
      kind: 'bonus',
      weight: points,
      answers: new Map(answers.map(([term, words]) => [term, { points, words }])),
    };
  };
  const avoided = sound.items
    .filter(({ need }) => need === 'avoid')
    .flatMap(alternativesOf)
    .flat();
  const { references, language, bpm, lengthSeconds } = sound;
  // "Song" by Artist, or Artist - Song, may be filed under either name.
  const names = references.flatMap((name) => [name, ...name.split(/ by | - /)]);
  return [
    bonus(
      WEIGHTS.reference,
      names.map((name) => [likeTerm(name), `sounds like ${name}`]),
    ),
    bonus(WEIGHTS.language, language ? [[languageTerm(language), `sung in ${language}`]] : []),
    bonus(WEIGHTS.statedFact, bpm ? [[FACTS.bpm]] : []),
    bonus(WEIGHTS.statedFact, lengthSeconds ? [[FACTS.length]] : []),
    bonus(
      WEIGHTS.statedFact,
      avoided.map((unit) => [absenceTerm(meaningTerm(unit)), `no ${unit.text}`]),
    ),
  ];
}

/** The terms whose statistics `toQuery` reads, apart from the companions that those statistics name. */
export function termsToLookUp(ask: Ask): string[] {
  const nothingKnown = { catalogueSize: 0, tracks: 0, meanSize: 0, terms: new Map() };
  return [...toQuery(ask, nothingKnown).optionsByTerm.keys()];
}
