import { findLinks } from './find-links.ts';
import { type LinkRole, linkRole } from './link-role.ts';
import { ADVERTISEMENT, HANDING_OVER, PROMOTION } from './mail-phrases.ts';
import type { Line } from './mark-lines.ts';
import { type OurText, withoutLinks, wordsOf } from './our-text.ts';
import { isSealed } from './unwrap-link.ts';

type Offered = { link: string; role: LinkRole };

/** For each line, the links that the person offers as tracks. The further from their own words, the more it takes. */
export function offeredLinks(lines: Line[], ours: OurText): string[][] {
  const offered = lines.map((line, at) =>
    findLinks(line.text)
      .map(({ link }) => ({ link, role: linkRole(link) }))
      .filter((found) => found.role !== 'noise' && !ours.hasLink(found.link))
      .filter((found) => mayBeTrack(found, line, lines[at - 1], ours)),
  );
  // A profile is a poor pitch, and "out now" is how a signature talks. But if that is all they sent, they meant it.
  const firm = offered.map((found, at) =>
    isAdvertisement(withoutLinks(lines[at]?.text ?? '')) ? [] : found.filter(({ role }) => role !== 'profile'),
  );
  return (firm.flat().length > 0 ? firm : offered).map((found) => found.map(({ link }) => link));
}

const isAdvertisement = (words: string) => ADVERTISEMENT.test(words) && !HANDING_OVER.test(words);

function mayBeTrack({ link, role }: Offered, { text, zone }: Line, above: Line | undefined, ours: OurText): boolean {
  if (zone === 'body') return true;
  if (zone === 'signature' || role === 'profile') return false;
  if (zone === 'furniture') return role === 'track' && !ours.hasStartOf(link);
  if (zone !== 'closing') return ours.known && !isSealed(link) && !ours.hasStartOf(link);

  const words = withoutLinks(text).trim();
  if (role === 'track' && HANDING_OVER.test(words)) return true;
  if (PROMOTION.test(words || withoutLinks(above?.text ?? '').trim())) return false;
  // A signature's links stand right under the name, with a short label at most.
  return role === 'track' || !above?.text || wordsOf(words).length >= 3;
}
