import { isUtf8 } from 'node:buffer';
import { unreadable } from './sheet.ts';

const CHUNK_BYTES = 2 ** 17;
const SAMPLE_BYTES = 2 ** 20;
const SAVE_AS_UTF8 = 'Save it again as “CSV UTF-8” or as XLSX.';

/** Decodes a piece at a time, so that a large file never exists as one string. */
export function* textChunks(bytes: Uint8Array, encoding: string): Generator<string> {
  const decoder = new TextDecoder(encoding);
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield decoder.decode(bytes.subarray(start, start + CHUNK_BYTES), { stream: true });
  }
}

export function detectEncoding(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes.subarray(0, 2000));
  if (wide) return wide;
  const controls = bytes.subarray(0, 2000).filter((byte) => byte > 0 && byte < 9).length;
  if (controls > 4) throw unreadable('This is not a table of text. Use a CSV, TSV, TXT or XLSX file.');
  return isUtf8(bytes) ? 'utf-8' : legacyEncoding(bytes);
}

/** Without a byte order mark, UTF-16 shows in its separators and digits, where every other byte is zero. */
function wideEncoding(head: Uint8Array): string | undefined {
  const mark = Buffer.from(head.subarray(0, 4)).toString('hex');
  if (mark === 'fffe0000' || mark === '0000feff') throw unreadable(`The file is in UTF-32. ${SAVE_AS_UTF8}`);
  if (mark.startsWith('fffe')) return 'utf-16le';
  if (mark.startsWith('feff')) return 'utf-16be';
  const zeros = (parity: number) => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) <= head.length / 6) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Any bytes decode as Windows-1252, so the result has to be judged by whether it looks like words. */
function legacyEncoding(bytes: Uint8Array): string {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 1);
  const decode = (encoding: string) => new TextDecoder(encoding).decode(bytes.subarray(start, start + SAMPLE_BYTES));
  const occurrences = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const western = decode('windows-1252');

  if (/Ã[¡-¿]|â€|^ï»¿/.test(western)) {
    throw unreadable(
      `The file mixes UTF-8 with another encoding, so some letters would come out wrong. ${SAVE_AS_UTF8}`,
    );
  }
  const inLongRuns = (western.match(/[^\0-\x7f]{4,}/g) ?? []).join('').length;
  if (inLongRuns > occurrences(western, /[^\0-\x7f]/g) / 4) {
    throw unreadable(`The file’s text encoding is not UTF-8, UTF-16 or Windows-1252. ${SAVE_AS_UTF8}`);
  }
  const oddities = (text: string) => occurrences(text, /\p{Ll}[À-ÞŽŠŒŸ]|\p{L}[\x80-\x9f†‡ˆ‰˜›‹ƒ]/gu);
  return oddities(western) > occurrences(western, /[à-ÿ’]/g) + oddities(decode('macintosh'))
    ? 'macintosh'
    : 'windows-1252';
}
