import { ARTIST, phrase, WORK } from './rule.ts';
import { MONEY } from './rules/money-words.ts';

/** Words that play the same part in a scam, so that what is learnt of one holds for the others. */
const FAMILIES = Object.entries({
  SMALL: phrase`smallsum`,
  LARGE: phrase`largesum`,
  MONEY: phrase`${MONEY}|balance|credits|tokens?|vouchers?`,
  PAY: phrase`
    pay\w*|paid|cover\w*|buy\w*|purchas\w+|remit\w*|settl\w+|fund\w*|charg\w+|bill\w*|invoic\w+|owe[sd]?|reimburs\w+
    donat\w+|contribut\w+|upgrad\w+|subscrib\w+`,
  READER: phrase`${ARTIST}|your|yours`,
  POSTER: phrase`we|us|our|ours|i|me|my`,
  WORK: phrase`${WORK}`,
  SUBMIT: phrase`submit\w*|pitching|pitched|enter\w*|upload\w*|apply\w*|respond\w*|reply\w*|send\w*|sent`,
  CHOSEN: phrase`accept\w+|approved|selected|chosen|chose|picked|placed|placements?|licensed|won|featured|airplay|aired`,
  SURE: phrase`guarant\w+|promis\w+|assur\w+|certain\w*|definitely|sure|always|already|official\w*`,
  ALL: phrase`every|all|each|any|everybody|anything|everything`,
  RIGHTS: phrase`rights?|copyrights?|ownership|publishing|publisher|property|royalties|exclusive|belongs?|owns?`,
  MUST: phrase`must|requir\w+|need\w*|mandatory|compulsory|expected|before|first`,
  IF: phrase`if|once|when|whether|unless`,
});

export const familyOf = (word: string) => FAMILIES.find(([, members]) => members.test(word))?.[0];
