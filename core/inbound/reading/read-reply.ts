import { linkIdentity } from '#core/contract/links';
import { findLinks, linksIn } from './find-links.ts';
import { type LinkRole, linkRole } from './link-role.ts';
import { PROMOTION, STOP } from './mail-phrases.ts';
import { type Line, markLines } from './mark-lines.ts';
import { mendLinks } from './mend-links.ts';
import { type OurText, ourText, type SentMail, withoutLinks, wordsOf } from './our-text.ts';
import { isSealed } from './unwrap-link.ts';

/** A line that the person wrote, with the track links that it gave. `text` is empty where only its links are theirs. */
export type TypedLine = { text: string; links: string[] };

/** Our reply addresses and signed tokens, which let their holder act as the recipient. */
const OUR_TOKEN = /<?(mailto:)?\b([a-z]{1,12}-)?[0-7][0-9a-v]{41}\b((@|%40)[^\s>]+>?)?/gi;
const PLACEHOLDER = /<(mailto|tel):[^\s>]*>|\[(cid|image):[^\]]{0,200}\]/gi;

/** What a person wrote in a reply, without our own words and links, their signature, or their mail program's additions. */
export function readReply(bodies: string[], sent: SentMail | null): TypedLine[] {
  const ours = ourText(sent);
  const [first = '', second] = bodies;
  const typed = readBody(first, ours);
  if (!second || linksOf(typed).length) return typed;

  // The HTML part comes first because it marks signatures and breaks no link. The text part counts if it has more.
  const other = readBody(second, ours);
  const seen = linksIn(first).map(linkIdentity);
  const isNew = (link: string) => !seen.some((known) => known.startsWith(linkIdentity(link)));
  return linksOf(other).some(isNew) ? other : typed;
}

export const linksOf = (lines: TypedLine[]) => lines.flatMap((line) => line.links);

/** The lines as one text. A line that holds nothing but track links says no more than the pitches do. */
export function noteOf(lines: TypedLine[]): string {
  return textOf(lines.filter(({ text, links }) => !links.length || /\p{L}/u.test(withoutLinks(text))));
}

/** The lines as one text, with every link. */
export function textOf(lines: TypedLine[]): string {
  return lines
    .map(({ text, links }) => text || links.join('\n'))
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** The subject, if the person wrote it: ours may hold a brief's title, which would then seem to be their choice. */
export function ownSubject(subject: string, sent: SentMail & { subjects: string[] }): string {
  const own = sent.subjects.reduce((rest, ours) => rest.replace(ours, ''), subject.slice(0, 1000).toWellFormed());
  // What is left may be ours still, cut short or respaced by a mail program.
  return /^(\[[^\]]*\] *)?\p{L}{1,4} ?[:：]/u.test(own) && ourText(sent).sharesPhraseWith(own) ? '' : own;
}

/** Whether a reply with no link opens by asking for no more mail. */
export function asksToStop({ subject, lines }: { subject: string; lines: TypedLine[] }): boolean {
  const [opening = ''] = textOf(lines).split('\n');
  return linksOf(lines).length === 0 && [subject, opening].some((text) => STOP.test(text));
}

function readBody(body: string, ours: OurText): TypedLine[] {
  const lines = withTypedSignature(markLines(mendLinks(body), ours));
  const offered = lines.map((line, at) => offeredLinks(line, lines[at - 1], ours));
  // A profile is a poor pitch, but if it is all that they sent, it is what they meant.
  const onlyProfiles = offered.flat().every(({ role }) => role === 'profile');
  const seen = new Set<string>();
  const isFirst = (link: string) => !seen.has(linkIdentity(link)) && seen.add(linkIdentity(link));

  return lines.flatMap((line, at) => {
    const wanted = (offered[at] ?? []).filter(({ role }) => onlyProfiles || role !== 'profile');
    const links = wanted.map(({ link }) => link).filter(isFirst);
    if (isTheirs(line, lines[at - 1], links, ours)) return { text: tidy(line.text, ours), links };
    return links.length ? { text: '', links } : [];
  });
}

/** When a signature is all there is, they typed inside it. */
function withTypedSignature(lines: Line[]): Line[] {
  const wroteElsewhere = lines.some(({ zone, text }) => zone === 'body' && text);
  if (wroteElsewhere || /^(--|—)$/.test(lines.find(({ text }) => text)?.text ?? '')) return lines;
  const quoteStart = lines.findIndex(({ zone }) => zone === 'quote' || zone === 'history');
  const isAboveQuote = (at: number) => quoteStart < 0 || at < quoteStart;
  return lines.map((line, at) => (line.zone === 'signature' && isAboveQuote(at) ? { ...line, zone: 'closing' } : line));
}

function offeredLinks(
  { text, zone }: Line,
  above: Line | undefined,
  ours: OurText,
): { link: string; role: LinkRole }[] {
  if (zone === 'signature' || zone === 'furniture') return [];
  return findLinks(text)
    .map(({ link }) => ({ link, role: linkRole(link) }))
    .filter(({ link, role }) => {
      if (role === 'noise' || ours.hasLink(link)) return false;
      if (zone === 'body') return true;
      if (role === 'profile') return false;
      if (zone !== 'closing') return ours.known && !isSealed(link) && !ours.hasStartOf(link);
      const label = withoutLinks(text).trim() || withoutLinks(above?.text ?? '').trim();
      return !PROMOTION.test(label) && (role === 'track' || /track|song|listen|demo|mix|audio/i.test(text));
    });
}

function isTheirs({ text, zone }: Line, above: Line | undefined, links: string[], ours: OurText): boolean {
  if (zone === 'signature' || zone === 'furniture') return false;
  const words = withoutLinks(text).replace(PLACEHOLDER, '');
  if (zone === 'body' || zone === 'closing') {
    const length = wordsOf(words).length;
    const hasOurLink = findLinks(text).some(({ link }) => ours.hasLink(link));
    // A long quoted line that was wrapped again loses its `>`.
    return links.length > 0 || !(ours.has(words) && (hasOurLink || (length > 0 && above?.zone === 'quote')));
  }
  if (!ours.known || ours.has(words) || ours.sharesPhraseWith(words)) return false;
  return links.length > 0 || (zone === 'history' && wordsOf(words).length >= 3 && !findLinks(text).length);
}

/** The line with its links unwrapped, and with no link or token of ours. */
function tidy(line: string, ours: OurText): string {
  const withoutTokens = (text: string) => text.replace(PLACEHOLDER, '').replace(OUR_TOKEN, '');
  let [tidied, at] = ['', 0];
  for (const { link, start, end } of findLinks(line)) {
    tidied += withoutTokens(line.slice(at, start));
    if (!ours.hasLink(link)) tidied += line[start] === '<' ? ` ${link}` : link;
    at = end;
  }
  return (tidied + withoutTokens(line.slice(at))).replace(/\s+/g, ' ').trim();
}
