export interface Word {
  /** Lower case, without accents or apostrophes. It holds letters and digits only. */
  plain: string;
  start: number;
  end: number;
}

const WORD = /[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}]|['’](?=\p{L})){0,39}|&/gu;

export function findWords(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    plain: toPlain(word),
    start: index,
    end: index + word.length,
  }));
}

/** All the words run together, so that "Hip-Hop" and "hiphop" are one. */
export const glue = (text: string) =>
  findWords(text)
    .map((word) => word.plain)
    .join('')
    .slice(0, 80)
    .toWellFormed();

function toPlain(word: string): string {
  if (/^[a-z\d]+$/i.test(word)) return word.toLowerCase();
  if (word === '&') return 'and';
  const letters = word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{N}\p{M}]/gu, '');
  return [...letters].slice(0, 40).join('');
}
