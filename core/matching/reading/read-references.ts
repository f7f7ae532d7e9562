import { ACTS } from '../vocabulary/acts.ts';
import { findSpelling } from '../vocabulary/concepts.ts';
import { findUnits } from '../vocabulary/units.ts';
import { glue } from '../vocabulary/words.ts';
import { around, everywhere, GAP, pattern, type Taken } from './sentences.ts';

/** After these, even words in lower case are names. */
const SURE_CUE = pattern`(?:[aà]_la|ala|in_the_(?:vein|style|spirit)_of|along_the_lines_of|(?:for_)?fans_of|ffo|riyl|temped_with
  |(?:ref(?:erence)?s?(?:_(?:tracks?|artists?|songs?))?|comps?|sounds?_like|(?:similar_)?(?:artists|bands|acts)(?:_we_(?:like|love))?|influences|inspirations?|benchmarks?|touchstones?|temp(?:_track)?)\s?:)`;
const LIKELY_CUE = pattern`(?:(?<!(?:would|'d|\bwe|\bi)_)like|think|similar_to|reminiscent_of|inspired_by|such_as|eg|akin_to|close_to|between|channell?ing|replac(?:e|ing)(?:_an?)?
  |(?:comparable|cut|edited|nod|homage|alternative)_to|influenced_by|reminds_\w+_of|loves?|afford|sound_?alike_(?:for|of|to)|(?:style|fan|mould|mold)_of
  |(?:ref(?:erence)?s?|temp)(?:_tracks?)?(?:_(?:is|are|include))?|(?:energy|feel|vibe|sound|world)_of)`;
const CUE = everywhere(
  pattern`(?<![\w-])(?:(?<sure>${SURE_CUE})|${LIKELY_CUE}:?)(?:(?<bullet>\s?\n(?:\s?[-•·])?\s?)|\s)(?:(?:early|late|old|classic|vintage)\s)?`,
);

const CAPITALISED = String.raw`(?:\p{Lu}|\d+\p{L}*\p{Lu})[\p{L}\p{N}'$/]*(?:[.-](?!style|esque|like|type|ish|inspired)[\p{L}\p{N}]+)*`;
const LINK = '(?:of|the|and the|& the|\\+ the|&|de|la|van|von|der|del|in|at the|of the|n)';
const TRIO = String.raw`\p{Lu}\p{Ll}+, \p{Lu}\p{Ll}+ & \p{Lu}\p{Ll}+(?! \p{Lu})`;
const actPattern = (name: string) => {
  const letters = name.replace('*', '').replace('$', '\\$');
  return name.endsWith('*') ? letters : `(?i:${letters})`;
};
const ACT = String.raw`\b(?:${ACTS.map(actPattern).join('|')})\b`;
const NAME = `(?:${ACT}|${TRIO}|[Tt]he (?:xx|\\d+)|(?:the )?${CAPITALISED}(?: (?:${LINK} )?(?!I\\b)${CAPITALISED}){0,5}(?: \\d{1,3}(?=[,.;)]|$| or | and ))?)`;
const WORK = `(?:"[^"\\n]{1,80}"|'[^'\\n]{1,80}'(?!\\w)|${NAME})`;
const REFERENCE = new RegExp(`^${WORK}(?:(?: by | - | ?(?=["']))${WORK})?`, 'u');
const SEPARATOR = /^(?:,? (?:or|and|meets|x|vs) |, | ?\/ ?)(?:(?:maybe|early|late) )?/;
const NEXT_BULLET = /^ ?\n(?: ?[-•·])? (?![^\n]*:)/;
const PLAIN_NAME = /^[^\n,;.!?()/]{2,60}?(?=$|[\n,;.!?()/]| (?:or|and|but|with|for|meets|-) )/;
const UNCUED = new RegExp(
  `(?<![\\w-])(?:(${NAME})(?:[ -](?:style|esque|type|inspired|vibes?)\\b|-(?:like|ish)\\b)|(${NAME}) meets (${NAME})|("[^"\\n]{1,80}" by ${NAME}|${ACT})|(?<=\\b(?:an?|the) )(${NAME}) (?:feel|sound|energy|mou?ld|(?:kind|sort) of)\\b)`,
  'gu',
);
const MID_SENTENCE = new RegExp(`(?<=\\p{Ll},? )${NAME}`, 'gu');
const TITLE = new RegExp(`\\b(?:called|titled|(?:[Tt]agline|[Ss]logan)(?: is|:)?) (?:${WORK})(?: for ${NAME})?`, 'gu');
const REJECTED = pattern`\b(?:not|nothing|no|never|avoid|don't|less)\b(?:_\w+){0,3}_?$`;

/** Names are taken out before the music is read, since Daft Punk is not punk and No Doubt is no negation. */
export function readReferences(text: string): Taken<{ liked: string[]; disliked: string[] }> {
  const value = { liked: [] as string[], disliked: [] as string[] };
  const keep = (names: string[], before: string) => value[REJECTED.test(before) ? 'disliked' : 'liked'].push(...names);

  let [rest, done] = ['', 0];
  for (const cue of text.matchAll(CUE)) {
    if (cue.index < done) continue;
    const start = cue.index + cue[0].length;
    const { names, length } = readNames(text.slice(start, start + 600), cue.groups?.sure, Boolean(cue.groups?.bullet));
    if (names.length === 0) continue;
    keep(names, around(text, cue.index, start).before);
    rest += text.slice(done, cue.index) + GAP;
    done = start + length;
  }
  rest += text.slice(done);

  const withoutUncued = rest.replace(UNCUED, (found: string, ...details) => {
    const names = details.slice(0, 5).filter((name) => name && isName(name));
    keep(names, around(rest, details[5], details[5]).before);
    return names.length > 0 ? GAP : found;
  });
  const untitled = withoutUncued.replace(TITLE, GAP);
  const music = untitled.replace(MID_SENTENCE, (name: string, start: number) => {
    if (!hidesStyle(name)) return name;
    const { before } = around(untitled, start, start);
    // After "for" or "at", it is a client or a place.
    if (!/\b(?:for|at|in|from) $/.test(before)) keep([name], before);
    return GAP;
  });
  return { value, rest: music };
}

function readNames(text: string, sureCue: string | undefined, inBullets: boolean) {
  const shouted = !/\p{Ll}/u.test(text.split('\n')[0] ?? '') && /^\S+ \S+ \S+/.test(text);
  const names: string[] = [];
  let length = 0;
  for (let at = 0, anyCase = sureCue !== undefined; ; ) {
    const ahead = text.slice(at);
    const capitalised = shouted ? undefined : REFERENCE.exec(ahead)?.[0];
    const name = capitalised ?? (anyCase ? PLAIN_NAME.exec(ahead)?.[0] : undefined);
    if (!name || !(capitalised ? isName(name, sureCue !== undefined) : isPlainName(name))) break;
    names.push(name.replace(/^["']([^"]*)["']$/, '$1').trim());
    length = at + name.length;
    const separator = (inBullets ? NEXT_BULLET : SEPARATOR).exec(text.slice(length))?.[0];
    if (!separator) break;
    at = length + separator.length;
    // A name in lower case may be anything, so only a labelled list, or "or", carries on to another.
    anyCase &&= sureCue?.endsWith(':') || (!capitalised && !separator.startsWith(','));
  }
  return { names: names.filter(Boolean), length };
}

const PLACE = pattern`^(?:uk|us|chicago|detroit|berlin|memphis|nashville|delta|texas|london|(?:west|east)_coast|southern|northern|nordic|british|american|irish|appalachian|french|italian)_`;

/** "Motown" and "Detroit Techno" are styles, even with capitals. After "a la", a word like "Jungle" is a name. */
function isName(name: string, isSurelyCued = false): boolean {
  const spelling = findSpelling(glue(name.replace(PLACE, '')));
  const isStyle = spelling && !(isSurelyCued && spelling.everyday);
  return !isStyle && !/^(?:I|A|An|The|This|That|It|We|BPM)$/.test(name) && !/^\d+s\b/.test(name);
}

/** A style ends in a musical word, like "Nordic Folk". "Disco Otters" does not, and so is someone's name. */
function hidesStyle(name: string): boolean {
  const units = findUnits(name);
  return /\p{Ll}/u.test(name) && !units.at(-1)?.concept && units.some(({ concept }) => concept?.kind === 'genre');
}

const isPlainName = (name: string) => !/^(?:an?|no|not) /i.test(name) && findUnits(name).some((unit) => !unit.concept);
