import { findUnits } from '../vocabulary/units.ts';
import { meaningTerm, pairTerm, wordTerm } from './terms.ts';

export interface TagReading {
  /** Every term that the tag earns: its words, their concepts and families, and its pairs. */
  terms: string[];
  /** The things that it says are there, and those that it says are not. */
  present: string[];
  absent: string[];
}

const ABSENT =
  /(?<=\b(?:no|without|non|not|minus)[ -])(?!(?:nonsense|frills|wave|stop|only|just)\b)(?:(?!\b(?:but|with|just|only)\b)[^,.;:!?()\n])+|\b\w+(?=-free\b)/gi;
const MOST_REMEMBERED = 50_000;
const LONGEST_REMEMBERED = 200;
/** A catalogue repeats a few tags very many times. */
const remembered = new Map<string, TagReading>();

/** Reads a tag or a description. "No drums" means that drums are absent. */
export function readTag(tag: string): TagReading {
  const reading = remembered.get(tag) ?? readAfresh(tag.replace(/\b(drum|guitar|bass)less\b/gi, '$1-free'));
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  if (tag.length <= LONGEST_REMEMBERED) remembered.set(tag, reading);
  return reading;
}

function readAfresh(tag: string): TagReading {
  const absences = [...tag.matchAll(ABSENT)];
  const units = findUnits(tag);
  const reading: TagReading = { terms: [], present: [], absent: [] };
  for (const [index, unit] of units.entries()) {
    const before = units[index - 1];
    if (absences.some(({ 0: text, index }) => index <= unit.start && unit.end <= index + text.length)) {
      reading.absent.push(meaningTerm(unit));
      continue;
    }
    reading.present.push(meaningTerm(unit));
    reading.terms.push(wordTerm(unit), meaningTerm(unit), ...(unit.concept?.broader ?? []));
    if (before && unit.joined) reading.terms.push(pairTerm(before, unit));
  }
  return reading;
}
