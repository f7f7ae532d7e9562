import type { SoundItem } from '#core/contract/sound';
import { findUnits, type Unit } from '../vocabulary/units.ts';
import type { Span } from './scenes.ts';
import { everywhere, OPTIONAL, PREFERRED, pattern } from './sentences.ts';

/** A stretch of a sentence whose words are more, or less, than a plain preference. */
export interface Stance extends Span {
  need: SoundItem['need'] | 'indifferent';
}

const NOT_A_NEGATION = everywhere(pattern`\b(?:
    not_(?:only|just|necessarily|afraid_(?:of|to)|opposed_to|against|unlike|without|limited_to) | no_(?:budget|fees?|rules|deadline|nonsense|frills|fuss|holds_barred|matter|doubt|brainer|one|wave)
  | non_?stop | never_ending | (?:why|if|or)_not(?=\W*$|,) | why_not | (?:can't|cannot)_(?:get_enough|go_wrong|help|stop) | (?:wouldn't|won't)_(?:say_no|mind|hurt)
  | (?:don't|do_not)_(?:be_(?:afraid|shy)|shy_away|hold_back|forget|hesitate|rule_out) | more_or_less | without_a_doubt | nothing_beats | no_such_thing_as_too_much | nothing_(?:short_of|less_than)
)\b`);

/** Blanks the idioms that only look like a "no". Positions in the sentence stay as they were. */
export const withoutIdioms = (sentence: string) =>
  sentence.replace(NOT_A_NEGATION, (idiom) => ' '.repeat(idiom.length));

const REJECTING_VERB = pattern`(?:avoid(?:s|ing)?|exclud(?:e|ing)|skip|forget(?:_about)?|(?:steer|stay|keep)(?:ing)?_(?:well_)?(?:clear_of|away_from)|(?:sick|tired)_of|hates?|(?:can't|cannot)_stand|dislikes?
  |(?:anything|everything)_but|except|other_than|(?:do_not|don'?t|doesn'?t|does_not)_(?:want|send|like|pitch|submit)|not_(?:looking_for|after|interested_in|into))`;
const NEGATION = everywhere(pattern`\b(?:(?<verb>${REJECTING_VERB})
  |no|non|not|nothing(?!_but)|none_of|never|neither|nor|without|zero|minus|sans|free_(?:of|from)|devoid_of|rather_than|instead_of|as_opposed_to|less|cannot|(?:do|does|is|are|ca|wo|should|must)n'?t)\b`);
const REJECTED_AFTERWARDS = pattern`\b(?:(?:won't|will_not|didn't|did_not|doesn't|does_not|don't)_(?:work|fit|do|fly)|need_not_apply|(?:is|are)_(?:out|banned|overdone|overused|a_(?:hard_)?no(?:_go|_no)?|off_the_table|wrong)
  |(?:(?:is|are)_?)?(?:not|n't)_(?:wanted|welcome|allowed|accepted|suitable|right|for_us|what_we)|(?:should|must|to)_be_avoided|will_be_(?:rejected|ignored))(?=\W*$|_(?:here|for|this|at|want|need|are)\b)`;
const REJECTS_THE_LAST = pattern`(?:${REJECTING_VERB}|no_more(?:_of)?|none_of|not)_(?:all_)?(?:that|those|them|it|these)(?:_please|_again|_stuff)?\W*$`;
const HAS_ENOUGH = pattern`\b(?:hardly|barely|too_many|already_(?:have|got)|(?:have|had|got|heard)_(?:enough|too_(?:much|many)))\b`;
const FOR_A_WHILE = pattern`\b(?:until|(?:in|for|at|during)_the_(?:intro|start|beginning|opening|first|verses?|outro|end))\b`;
const FREE_OF = everywhere(pattern`\b\w+-free\b`);

const DEMAND = pattern`\b(?:must(?!_not|n't)|(?:has|have|got)_to_(?:be|have|feature|include)|nothing_but|strictly|exclusively)\b|^\s*only\b|\b(?:we|i)_(?:only_(?:want|need)|(?:want|need)_only|require)\b`;
const DEMANDED_AFTERWARDS = pattern`(?:\bonly|\b(?:is_|are_)?(?:an?_(?:absolute_)?must(?:_have)?|essential|required|mandatory|non_negotiable))(?:_please)?\W*$`;

const CLAUSE =
  /(?:(?!\s-\s|(?<!anything|everything|nothing)\s(?:but|however|although|though|yet|whereas|while|so)\s)[^;:()])+/gi;
/** A rule reaches no further than the noun phrase after it. */
const END_OF_REACH = pattern`(?<!^\s*)\b(?:with|for|to|because|since|as|that|which|under|over|in|on|at|just|only|instead|more|we|i|ideally|preferably|and_(?:an?|the|some|lots|plenty|it|is|has|keep))\b`;

/** Each cue reads the rest of its phrase. The last one that is read reaches to the end, so none is lost. */
const MOST_CUES = 8;

/** Later stances override earlier ones. */
export function findStances(sentence: string): Stance[] {
  const stances: Stance[] = [];
  for (const clause of sentence.matchAll(CLAUSE)) {
    const parts = [...clause[0].matchAll(/[^,]+/g)].map((part) => toPart(part[0], clause.index + part.index));
    for (const [index, part] of parts.entries()) stances.push(...stancesOf(part, parts.slice(index + 1)));
  }
  for (const { 0: word, index } of sentence.matchAll(FREE_OF)) {
    stances.push({ need: 'avoid', start: index, end: index + word.length });
  }
  const pointer = REJECTS_THE_LAST.exec(sentence);
  if (!pointer) return stances;
  const named = findUnits(sentence.slice(0, pointer.index)).at(-1)?.start ?? 0;
  const clause = [...sentence.matchAll(CLAUSE)].findLast(({ index }) => index <= named);
  return [...stances, { need: 'avoid', start: clause?.index ?? 0, end: pointer.index }];
}

/** Whether the whole sentence turns down what the one before it named: "Please avoid that." */
export const rejectsTheLastSentence = (sentence: string) =>
  REJECTS_THE_LAST.test(sentence) && findUnits(sentence.replace(REJECTS_THE_LAST, '')).length === 0;

interface Part extends Span {
  text: string;
}
const toPart = (text: string, start: number): Part => ({ text, start, end: start + text.length });

function stancesOf(part: Part, following: Part[]): Stance[] {
  const { text, start, end } = part;
  if (REJECTED_AFTERWARDS.test(text)) return [{ need: 'avoid', start, end: start + text.search(REJECTED_AFTERWARDS) }];
  if (OPTIONAL.test(text)) return [{ need: PREFERRED.test(text) ? 'prefer' : 'indifferent', start, end }];
  if (HAS_ENOUGH.test(text)) return [{ need: 'indifferent', start, end }];

  const stances: Stance[] = [];
  const demand = DEMAND.exec(text);
  if (DEMANDED_AFTERWARDS.test(text)) {
    const phrase = /^.*\b(?:with|for|on|by|in|of)\b/i.exec(text)?.[0].length ?? 0;
    stances.push({ need: 'must', start: start + phrase, end });
  } else if (demand) {
    stances.push({ need: 'must', ...reach(part, demand, following, (list) => closesWith(list, /\b(?:and|or)\b/i)) });
  }
  for (const cue of text.matchAll(NEGATION).take(MOST_CUES)) {
    const first = findUnits(text.slice(cue.index + cue[0].length)).at(-1);
    const goesOn = (list: Part[]) => (cue.groups?.verb ? list.length : lengthOfBan(cue[0], first, list));
    const ban = reach(part, cue, following, goesOn);
    const oneWord = /^-\w+/.exec(text.slice(cue.index + cue[0].length))?.[0];
    const need = FOR_A_WHILE.test(text.slice(cue.index)) ? 'indifferent' : 'avoid';
    stances.push({ need, ...ban, ...(oneWord && { end: ban.start + oneWord.length }) });
  }
  return stances;
}

/** From a cue to the end of its phrase, and on through as many of the listed phrases after it as `goesOn` says. */
function reach(part: Part, cue: RegExpExecArray, following: Part[], goesOn: (list: Part[]) => number): Span {
  const start = part.start + cue.index + cue[0].length;
  const phrase = part.text.slice(start - part.start);
  const firstUnit = findUnits(phrase)[0]?.start ?? phrase.length;
  const stop = phrase.slice(firstUnit).search(END_OF_REACH);
  if (stop >= 0) return { start, end: start + firstUnit + stop };
  const length = following.findIndex((next) => !isListed(next));
  const list = following.slice(0, length < 0 ? undefined : length);
  const last = list[goesOn(list) - 1];
  if (!last) return { start, end: part.end };
  const lastStop = last.text.search(END_OF_REACH);
  return { start, end: lastStop < 0 ? last.end : last.start + lastStop };
}

/** A list goes on while its phrases are short and start with a thing, not with "think" or "we want". */
function isListed({ text }: Part): boolean {
  const opening = /^\s*(?:(?:or|and|nor)\s)?(?:(?:anything|any|too|overly)\s)*/i.exec(text)?.[0].length;
  const units = findUnits(text);
  return units[0]?.start === opening && units.length <= 5 && !DEMANDED_AFTERWARDS.test(text) && !PREFERRED.test(text);
}

const closesWith = (list: Part[], word: RegExp) => list.findIndex(({ text }) => word.test(text)) + 1;

/** "No ukulele, claps or whistling" bans three things. "No vocals, warm piano" bans one. */
function lengthOfBan(cue: string, first: Unit | undefined, list: Part[]): number {
  const isAlike = ({ text }: Part) =>
    text.split(/\b(?:and|or)\b/i).every((phrase) => {
      const [unit, second] = findUnits(phrase);
      return !unit || (!second && unit.concept?.kind === first?.concept?.kind && !/please/i.test(phrase));
    });
  const alternatives = closesWith(list, /\b(?:or|nor)\b/i);
  if (first?.concept?.kind === 'voice') {
    const areBare = list.slice(0, alternatives).every(({ text }) => findUnits(text).every((unit) => !unit.joined));
    return areBare ? alternatives : 0;
  }
  if (alternatives > 0 || !/^(?:no|without|nothing)$/i.test(cue)) return alternatives;
  const unlike = list.findIndex((part) => !isAlike(part));
  return unlike < 0 ? list.length : unlike;
}
