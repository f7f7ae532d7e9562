import { phrase, type Rule } from '../rule.ts';
import { BE_HEARD } from './money-words.ts';

const OFFER = phrase`
  fees?|budgets?|pay|pays|paying|paid|payment|payout|offer\w*|rate|licen[cs]\w+|sync|buyout|all in|side|mfn|flat|honorarium|stipend
  royalt\w+|minute|up to|advance|bonus|compensation|prize|earn\w*|receive\w*|episode|cue|use|used|usage|master|publishing|selected
  chosen|placed|sounds?|like|la|think|have|afford|total`;

const A_CONDITION = phrase`
  to ${BE_HEARD}|(before|until|unless) (pitching|submitting|(we|i) (can |will )?(listen|review|consider|forward|pitch|present|release|proceed|open))
  with (each|every|your) (submission|pitch|entry|track|song)|(shows?|proves?) (us )?(that )?you are serious|spam|time wasters
  (is|are) (appreciated|encouraged|expected|requested)|(our|my) (time|overheads?|running costs|lights on)
  chances|odds|priority|queue|ignored|discarded|in the order|eligible|be (heard|considered)|get (heard|considered|a listen)`;

/** No list of phrases is complete, so money that nothing explains as an offer goes to the operator. */
export const unexplainedMoney: Rule[] = [
  { verdict: 'hold', says: phrase`smallsum`, unless: OFFER },
  {
    verdict: 'hold',
    says: phrase`
      (fee|payment|charge|cost|contribution|donation|deposit|investment|purchase|subscription|membership|gratuity)s?|tip|pay|patron|upgrade|largesum`,
    given: A_CONDITION,
    unless: phrase`pro|society|union|(musical|creative|vocal|all) contributions?|your (fee|price)|fee (quote|range)|pay (close )?attention|budget|all in|(sync|licen[cs]e) fee`,
  },
  {
    verdict: 'hold',
    says: phrase`
      (deposit|donation|purchase|subscription|membership|prepayment|fee) (is |will be )?(required|needed|mandatory|compulsory|necessary|applies|expected)
      (our|my) (invoice|fee|charge|price|rates?)(?! (is|for|range|of|offer|budget))|(slots?|spots?|placements?|listens?) (can be|are) (bought|purchased|sold|for sale)`,
    unless: phrase`pro|society|union`,
  },
];
