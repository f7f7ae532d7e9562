import { distance } from 'fastest-levenshtein';

const set = (words: string) => new Set(words.trim().split(/\s+/));

/** Words that a dishonest poster has a reason to disguise. */
const WATCHED = set(`
  accepted account admin administration application approved assign bank bitcoin card cashapp charge charges chosen
  consideration contribution copyright cost costs credit crypto deposit details dollars donate donation entry euros fee
  fees gift guarantee guaranteed handling iban listening login membership money ownership paid passport password pay
  payment paypal pitch placement pounds premium processing refundable registration required review rights routing
  selected send service submission submit submitting subscription transfer upfront venmo wire zelle`);

/** Words that stand between the watched ones when a whole sentence is spelled out. */
const ORDINARY = set(
  'a all already and are been by first for has is me must no not of per small song the to track us we you your',
);

const OFTEN_MISSPELT = ['submission', 'guaranteed', 'registration', 'membership', 'password', 'passport', 'refundable'];
const LETTERS_WITH_DIGITS = /^[a-z]+(?:\d[a-z]*){1,2}$/;
const LONGEST_WORD = 14;
const STAND_INS: Record<string, string> = {
  0: 'o',
  1: '[il]',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  8: 'b',
  9: 'g',
  '@': 'a',
  $: 's',
  '€': 'e',
  '£': '[el]',
  '!': 'i',
  '|': '[il]',
  '*': '.',
  l: '[il]',
};

/** The watched word that this one stands for, through digits, symbols, stretched letters or a slip. */
function watchedWord(word: string): string | undefined {
  if (WATCHED.has(word)) return word;
  if (word.length < 3 || word.length > 2 * LONGEST_WORD || !/[a-z]/.test(word)) return undefined;
  if (/[^a-z]|(.)\1\1|l/.test(word)) {
    const letters = word.replace(/(.)\1{2,}|./g, (run, stretched) => {
      const letter = STAND_INS[run.charAt(0)] ?? run.charAt(0);
      return stretched ? `${letter}{1,2}` : letter;
    });
    const pattern = new RegExp(`^${letters}$`);
    for (const watched of WATCHED) if (pattern.test(watched)) return watched;
  }
  return OFTEN_MISSPELT.find((right) => word !== `${right}s` && !WATCHED.has(word) && distance(word, right) === 1);
}

/** Puts spaces back into letters that were run together, covering as many as possible with known words. */
function separate(letters: string): string {
  const best = [{ covered: 0, text: '' }];
  for (let end = 1; end <= letters.length; end++) {
    const last = best[end - 1] ?? { covered: 0, text: '' };
    let choice = { covered: last.covered, text: last.text + letters.charAt(end - 1) };
    for (let start = Math.max(0, end - LONGEST_WORD); start < end; start++) {
      const piece = letters.slice(start, end);
      const word =
        WATCHED.has(piece) || ORDINARY.has(piece) ? piece : LETTERS_WITH_DIGITS.test(piece) && watchedWord(piece);
      const before = best[start];
      // Squaring prefers one long word to several short ones.
      if (word && before && before.covered + piece.length ** 2 > choice.covered) {
        choice = { covered: before.covered + piece.length ** 2, text: `${before.text} ${word} ` };
      }
    }
    best.push(choice);
  }
  return best.at(-1)?.text.trim() ?? letters;
}

/** "s u b m i t" and "f.e.e" */
const SPELLED_OUT = /(?<![a-z\d'])[a-z](?:[ .\-_*·•/|~+,]{1,3}[a-z013-5](?![a-z\d'])){2,}/g;
const WORD = /[a-z\d@$€£]+(?:[!|*]+[a-z\d@$€£]+)*/g;

function unglue(word: string): string {
  if (word.length < 7 || word.length > 3 * LONGEST_WORD) return word;
  const parts = separate(word).split(/ +/);
  return parts.every((part) => WATCHED.has(part)) ? parts.join(' ') : word;
}

/** "sub mission" and "pass-word" */
function rejoin(text: string): string {
  const parts = text.split(/([ \-_.*]+)/);
  for (let at = 0; at < parts.length; at += 2) {
    let joined = parts[at] ?? '';
    for (let next = at + 2; next < parts.length && joined.length < LONGEST_WORD; next += 2) {
      joined += parts[next];
      if (parts[at] && parts[next] && WATCHED.has(joined.replace(/[,:!?]$/, ''))) {
        parts.splice(at, next - at + 1, joined);
        break;
      }
    }
  }
  return parts.join('');
}

/** Undoes spacing, digits for letters and the like, in text that is already in plain letters. */
export function undisguise(text: string): string {
  const closed = text.replace(SPELLED_OUT, (run) => separate(run.replace(/[^a-z\d]/g, '')));
  return rejoin(closed.replace(WORD, (word) => watchedWord(word) ?? unglue(word)));
}
