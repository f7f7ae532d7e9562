import { distance } from 'fastest-levenshtein';
import { findSpelling, SPELLINGS, type Spelling } from './concepts.ts';

const SHORTEST = 5;
/** From this length on, a word that is one letter from a known one is rarely another real word. */
const SAFE_LENGTH = 9;

const byInitial = Map.groupBy(
  [...SPELLINGS.values()].filter(({ key, everyday }) => key.length >= SHORTEST && !everyday),
  ({ key }) => key[0],
);

/** The word as it sounds, without the differences that people get wrong. */
const sounded = (word: string) =>
  word
    .replaceAll('ph', 'f')
    .replace(/(?<=[cr])h/g, '')
    .replace(/c(?=[aou]|$)|ck/g, 'k')
    .replace(/(?<=.)y(?=.)/g, 'i')
    .replace(/(.)\1/g, '$1');

const withoutInnerVowels = (word: string) => word.replace(/(?<=.{3})[aeiou]+(?=.)/g, '');

function swapsNeighbours(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  return a === `${b.slice(0, at)}${b[at + 1]}${b[at]}${b.slice(at + 2)}`;
}

/** Short words are corrected only for the usual slips, since "trace" is not a misspelt "trance". */
function isSlipOf(word: string, key: string): boolean {
  const edits = distance(word, key);
  if (edits > 2) return false;
  if (sounded(word) === sounded(key) || swapsNeighbours(word, key)) return true;
  if (key.length >= SAFE_LENGTH) return edits === 1 || (key.length > 10 && word.slice(-3) === key.slice(-3));
  return key.length >= 6 && edits === 1 && withoutInnerVowels(word) === withoutInnerVowels(key);
}

export function correctSpelling(word: string): Spelling | undefined {
  if (word.length < SHORTEST || /\d/.test(word)) return undefined;
  const singular = word.replace(/s$/, '');
  return byInitial.get(word[0])?.find(({ key }) => isSlipOf(word, key) || isSlipOf(singular, key));
}

/** Takes apart a tag that was typed without its space, like "punkrock". */
export function unglue(word: string): Spelling[] | undefined {
  for (let cut = word.length - 3; cut >= 3; cut--) {
    const [first, second] = [SPELLINGS.get(word.slice(0, cut)), findSpelling(word.slice(cut))];
    if (first && second && ['genre', 'instrument', 'voice'].includes(second.concept.kind)) return [first, second];
  }
  return undefined;
}
