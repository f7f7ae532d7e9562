import type { Kind } from '../vocabulary/concepts.ts';

/** Every tuned number. docs/matching.md says what they were tuned on. */
export const WEIGHTS = {
  /** What a wish of each kind is worth, before its rarity. A `word` is outside the vocabulary. */
  kind: {
    genre: 1.3,
    instrument: 1.1,
    voice: 1.1,
    mood: 0.9,
    character: 0.65,
    era: 0.9,
    language: 1,
    use: 0.7,
    word: 0.8,
  } satisfies Record<Kind | 'word', number>,
  /** Extra for using the brief's very word, and for two words that stand together in both. */
  sameWord: 0.35,
  pair: 0.2,
  /** The share of a wish that is earned by something near it. */
  family: 0.42,
  related: 0.4,
  distant: 0.25,
  companion: 0.2,
  pace: 0.7,
  instrumentalVersion: 0.9,
  unknownVocals: 0.2,
  /** The share of all music taken to have drums, bass and the like, however few tracks are tagged so. */
  commonplace: 0.25,
  /** A very rare tag earns all its rarity, but is missed no more than one on 1 track in 100: hardly anyone uses it. */
  rarestExpected: Math.log(101),
  /** Each further wish counts this much less towards a full fit: nobody tags a track with all of a long brief. */
  decay: 0.9,
  /** The most that a track loses for having many tags, each of which then says less. */
  dilution: 0.65,
  /** Prose takes more words than tags to say as much. */
  wordOfDescription: 0.25,
  /** Bonuses, as shares of a full fit. */
  reference: 0.6,
  language: 0.15,
  statedFact: 0.05,
};
