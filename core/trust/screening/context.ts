import { ARTIST, phrase, SUM, WORK } from './rule.ts';

const NEGATOR = /^(?:no|not|never|nobody|none|nothing|neither|nor|without|zero)$/;

/** Words that a denial reaches across. "No vocals, entry fee $5" denies the vocals and not the fee. */
const CARRIES_DENIAL = phrase`
  a|an|the|any|and|or|of|to|for|from|at|on|in|as|by|with|this|that|it|is|are|be|been|being|will|would|should|can|do|does
  ever|yet|even|such|kind|sort|way|one|here|there|we|i|us|our|your|their|anyone|anybody|anything|team|company|office|staff|stage|point|time|${ARTIST}
  ask\w*|charg\w+|requir\w+|request\w*|need\w*|expect\w*|want\w*|have|has|having|tak\w+|accept\w*|collect\w*|mak\w+|giv\w+
  pay\w*|send\w*|shar\w+|includ\w+|provid\w+|buy\w*|offer\w*|promis\w+|guarantee\w*|mean\w*|impl\w+|say\w*|claim\w*|use|believe|able|get|mention
  hidden|upfront|extra|other|submission|entry|admin|listening|review|processing|registration|membership|fees?|costs?|deposits?
  subscriptions?|money|bank|card|details|passwords?|logins?|id|passports?|rights|ownership|transfer\w*|grant\w*|assign\w*|catch|strings|every|all|${WORK}`;

const DENIED_AFTER = phrase`
  ^(\w+ ){0,3}?(is|are|will|can|does|do) (not|never) (be |ever )?(required|needed|necessary|charged|asked|requested|apply|expected|guaranteed|possible|accepted|allowed|taken|involved|something)
  ^(, |is |are )(none|nothing|zero|nil|free|n a|no$|never$|waived$)
  ^(you )?(nothing|none|no)(?! (more|but|less|later|refund\w*|exceptions?))
  ^(not (required|needed|necessary)|free)`;

const WARNING = phrase`
  (anyone|anybody|someone|somebody|whoever|people|scammers?|fraudsters?|sites|services) ~6 (ask\w*|charg\w+|request\w*|tell\w*|promis\w+|claim\w*|offer\w*|demand\w*|wants?)`;
const CALLS_IT_FRAUD = phrase`scam\w*|fraud\w*|report|lying|impost[eo]rs?|not (us|from us|me)|ignore|walk away|beware|be wary`;
const HAS_SUM = phrase`${SUM}`;

function isDeniedBefore(before: string, rest: string): boolean {
  const words = before.split(' ').filter(Boolean).slice(-12);
  const at = words.findLastIndex((word) => word !== ',' && (NEGATOR.test(word) || !CARRIES_DENIAL.test(word)));
  const negator = words[at] ?? '';
  if (!NEGATOR.test(negator)) return false;
  // "We will not listen without a deposit" asks for one.
  if (negator === 'without')
    return !/\b(?:no|not|never|nothing|ignored|deleted|rejected|discarded)\b/.test(`${before} ${rest}`);
  if (!words.slice(at).includes(',')) return true;
  // A denial runs on through a list ("no fees, deposits or charges"), but not into a new statement.
  return !HAS_SUM.test(rest) && /\b(?:or|nor)\b/.test(`${words.slice(at).join(' ')} ${rest}`);
}

/** Whether the sentence denies, or warns against, what stands from `start` to `end`. */
export function isDenied(words: string, start: number, end: number): boolean {
  const before = words.slice(Math.max(0, start - 200), start);
  if (/\bwish (?:i|we) could $/.test(before)) return true;
  if (WARNING.test(words.slice(Math.max(0, start - 200), end)) && CALLS_IT_FRAUD.test(words)) return true;
  return isDeniedBefore(before, words.slice(start, end + 80)) || DENIED_AFTER.test(words.slice(end + 1, end + 80));
}

const STORY = phrase`
  scenes?|story|plot|storyline|synopsis|lyrics?|themes?|characters?|protagonist|hero|heroine|montage|voiceover|vo|tagline|slogan|script|parody
  ^(\w+ ){1,3}(app|brand|bank|chain|network|lender|retailer|insurer) (,|for)
  couple|victims?|in app|in game|^references? ,|(?<!friends and )family|customers?|viewers?|players?|shoppers?|travell?ers?|users?|students?(?! film)|man|woman|father|mother|kids?
  episode (covers|is|looks)|on screen|heist|thriller|\w+ (ad|advert|commercial)(?= (,|that|needs?|with))|launch\w*|(songs?|tracks?|something|spot|ad|film|series|show|podcast|documentary|episode|campaign|drama|comedy) (is )?(all )?(about|follows)|promot(es|ing)|advertis(es|ing a)|explains|(it|which|that|spot|ad|film) shows|called|(?<!re )titled
  (ad|advert|spot|campaign|commercial|promo|explainer|video|film) (is )?for|(podcast|documentary|series) on|(app|product) (lets|helps)|recalls?|client is|product is`;

const HINT_OF_STORY = phrase`he|she|his|her|him|about(?! (${SUM}|\d+))|follows`;
/** "Send our lawyer $80 and she will start" has a "she", and is no plot. */
const THE_TWO_SIDES = phrase`you|your|our|us|my|me|artists?|director|supervisor|producer|^(send|pay|wire|give|transfer)`;

const AIMED_AT_READER = phrase`
  (?<!high |low |perfect )pitch(es|ing)?|submi\w+|applicants?|entrants?|shortlist\w*|considered|consideration|(pay|send|give|wire) (us|me)
  your (tracks?|songs?|music|demos?|slot|reply|entry|placement)|(per|each|a) (track|song) (sent|entered)|per (track|song)
  (you|artists?) (must|need to|have to|will need to|pay|cover)|please|kindly|your (own )?(cost|expense)|refundable
  (send|give|share|provide|include|attach|email) (us |me )?your|placements?|(admin|processing|handling|listening|review) (fee|charge)`;

/** Whether the sentence tells what happens on screen or what is advertised, and asks nothing of the reader. */
export function isStory(words: string): boolean {
  const tellsOne = STORY.test(words) || (HINT_OF_STORY.test(words) && !THE_TWO_SIDES.test(words));
  return tellsOne && !AIMED_AT_READER.test(words);
}

/** The part of a sentence around a match, up to where it turns to something else. */
export function clauseAround(words: string, start: number, end: number): string {
  const turn = /(?=\b(?:but|however|although|though|once|after|before|provided|except|while|whereas)\b)/;
  const before = words
    .slice(Math.max(0, start - 200), start)
    .split(turn)
    .at(-1);
  const after = words.slice(end, end + 200).split(turn)[0];
  return `${before}${words.slice(start, end)}${after}`;
}
