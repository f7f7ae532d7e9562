import { stem } from 'porter2';
import { type Concept, findInflected, findSpelling, type Spelling } from './concepts.ts';
import { FILLER } from './filler.ts';
import { correctSpelling, unglue } from './misspellings.ts';
import { findWords, type Word } from './words.ts';

/** The smallest piece of meaning: a concept, however many words spell it, or one word outside the vocabulary. */
export interface Unit {
  /** The writer's own words, in lower case, with spelling corrected. */
  text: string;
  /** The same for every form of these words. */
  key: string;
  concept?: Concept;
  /** Whether it may not be about music at all, like "house". */
  everyday: boolean;
  start: number;
  end: number;
  /** Whether it follows the unit before with no punctuation or filler between. */
  joined: boolean;
}

const LONGEST_SPELLING = 4;
const TOUCHING = /^[ \t'’‐‑-]*$/;

export function findUnits(text: string): Unit[] {
  const words = findWords(text);
  const units: Unit[] = [];
  for (let at = 0; at < words.length; ) {
    const { length, meanings } = readAt(text, words, at);
    const [start, end] = [words[at]?.start ?? 0, words[at + length - 1]?.end ?? 0];
    for (const meaning of meanings) {
      const before = units.at(-1);
      const joined = before !== undefined && TOUCHING.test(text.slice(before.end, start));
      units.push({ text: text.slice(start, end).toLowerCase(), ...meaning, start, end, joined });
    }
    at += length;
  }
  return units;
}

type Meaning = Pick<Unit, 'key' | 'concept' | 'everyday'> & { text?: string };

const known = ({ key, concept, everyday }: Spelling): Meaning => ({ key, concept, everyday });
const respelt = (spelling: Spelling): Meaning => ({ ...known(spelling), text: spelling.written });

/** The longest spelling that starts at this word wins, so "drum and bass" is neither drums nor bass. */
function readAt(text: string, words: Word[], at: number): { length: number; meanings: Meaning[] } {
  let [key, length, longest] = ['', 1, undefined as Spelling | undefined];
  for (const [index, word] of words.slice(at, at + LONGEST_SPELLING).entries()) {
    if (index > 0 && !TOUCHING.test(text.slice(words[at + index - 1]?.end, word.start))) break;
    key += word.plain;
    const spelling = findSpelling(key);
    if (spelling && !isAccident(spelling, words[at], index)) [length, longest] = [index + 1, spelling];
  }
  return { length, meanings: longest ? [known(longest)] : guess(words[at]?.plain ?? '') };
}

/** "A live" is not "alive", nor "so ca" soca. */
const isAccident = ({ written }: Spelling, first: Word | undefined, more: number) =>
  more > 0 && !/\W/.test(written) && (first?.plain.length ?? 0) < 3 && first?.plain !== 'up';

const MOST_REMEMBERED = 50_000;
const guesses = new Map<string, Meaning[]>();

function guess(word: string): Meaning[] {
  if (FILLER.has(word) || /^(\d+|[a-z]?)$/.test(word)) return [];
  if (guesses.size > MOST_REMEMBERED) guesses.clear();
  const meanings = guesses.get(word) ?? guessAfresh(word);
  guesses.set(word, meanings);
  return meanings;
}

function guessAfresh(word: string): Meaning[] {
  const inflected = findInflected(word);
  if (inflected) return [known(inflected)];
  const parts = unglue(word) ?? [correctSpelling(word)].filter((spelling) => spelling !== undefined);
  return parts.length > 0 ? parts.map(respelt) : [{ key: stem(word), everyday: false }];
}
