import { ARTIST, ORDER, POSTER, phrase, type Rule, SUM, WORK } from '../rule.ts';

const CHARGE =
  'fees?|charges?|costs?|payments?|contributions?|deposits?|dues|levy|surcharges?|donations?|prices?|tax|taxes|bond';
const TO_PITCH =
  'submissions?|entry|entrance|pitch|pitching|listening|consideration|audition|screening|participation|reading|evaluation';
const PRETEXT = [
  'admin|administration|administrative|application|processing|handling|registration|review|reviewing|service|membership',
  'subscription|joining|sign up|signup|set up|setup|onboarding|activation|verification|vetting|listing|upload|access',
  'curation|assessment|feedback|priority|fast track|reservation|booking|security|insurance|filing|paperwork|escrow|release',
  'unlock|ingestion|cataloguing|cataloging|tagging|hosting|platform|commitment|good faith|goodwill|enrol+ment|customs|notary',
].join('|');
const OVERHEAD =
  'legal|clearance|transfer|contract|marketing|promotion|promotional|mastering|mixing|distribution|conversion|wire';
const PAY =
  'pay|pays|cover|covers|contribute|contributes|donate|chip in|pitch in|wire|remit|deposit|prepay|front|settle|bear|fund|invest|tip|split';
const MONEY = `${CHARGE}|${SUM}|money|cash|funds|amount|sum|expenses?|bill|invoice`;
const OBLIGED =
  '(?:will |would |do |may |also |first |just |only |each )*(?:must|will have to|need to|needs to|have to|has to|should|agree to|(?:are|is|be) (?:asked|required|expected|invited|encouraged) to)';
const BE_HEARD = [
  'submit|enter|apply|pitch|participate|take part|join|register|qualify|proceed|unlock|activate|be (?:considered|heard|reviewed|listed|eligible|included|shortlisted|forwarded)',
  '(?:secure|hold|reserve|confirm|lock in|keep|claim|release|process|finalise|finalize) (?:your|a|the) (?:slot|spot|place|placement|position|entry|submission|payout|advance|funds|application)',
  '(?:jump|skip) the (?:queue|line)|(?:listen to|review|consider|hear) (?:your|each|a|it)',
].join('|');
const PLAN =
  'plan|tier|membership|subscription|package|account|pass|club|members?|subscribers?|program|programme|upgrade|listing';
const GOODS =
  'credits?|tokens?|tickets?|course|masterclass|workshop|e ?book|book|guide|package|pass|membership|subscription|plan|slot|kit|bundle|pack|merch|review|critique|consultation|certificate|vouchers?|seminar|webinar|coffee';

const POSTER_PAYS = phrase`
  ${POSTER} (will |would |can |also |always |gladly |happily |fully |are |is |to )*(pays?|paying|covers?|covering|handles?|absorbs?|bears?|picks? up|takes? care of|funds?|offers?|offering)(?! (you )?back)
  (paid|covered|borne|handled|met|absorbed) (for |in full )?(by (us|me|the |our |production)(?!artist|applicant|composer|writer))
  (paid|payable|goes|go|payment) (directly |straight |upfront |in full )?to (you|the artist|artists|the composer|each|every|the writer)
  (you|artists?|composers?) (will |would |each )*(receives?|gets?|earns?|(be|are|is) paid)(?! (it |this )?back)|on us|at our (own )?(cost|expense)|our (cost|responsibility)|(is|are) covered`;

const OFFER = phrase`
  fees?|budgets?|pay|pays|paying|paid|payment|payout|offer\w*|rate|licen[cs]\w+|sync|buyout|all in|side|mfn|flat|honorarium|stipend|royalt\w+
  minute|up to|advance|bonus|compensation|prize|earn\w*|receive\w*|episode|use|used|usage|master|publishing|selected|chosen|placed|sounds?|like|la|think|have|afford`;

export const artistPays: Rule[] = [
  { verdict: 'refuse', says: phrase`${TO_PITCH} (and \w+ )?${CHARGE}`, unless: POSTER_PAYS, couldBeStory: true },
  {
    verdict: 'refuse',
    says: phrase`${PRETEXT} ${CHARGE}`,
    given: phrase`smallsum`,
    unless: POSTER_PAYS,
    couldBeStory: true,
  },
  { verdict: 'hold', says: phrase`${PRETEXT} ${CHARGE}`, unless: POSTER_PAYS, couldBeStory: true },
  {
    verdict: 'hold',
    says: phrase`${OVERHEAD} ${CHARGE}`,
    given: phrase`small|smallsum|appl(y|ies)|due|required|upfront|up front|first|in advance|deducted|yours|your responsibility`,
    unless: POSTER_PAYS,
    couldBeStory: true,
  },
  {
    verdict: 'refuse',
    says: phrase`
      ${ARTIST} ${OBLIGED} (first |also )?(${PAY}|make a) ~5 ${MONEY}
      ${ARTIST} (will |first |only |just |each |also |then )*${PAY} ((?!(we|for|with|and|,) )\w+ ){0,4}?${MONEY}
      (pay|send|wire|transfer|venmo|paypal|zelle|cashapp|tip|owe|reimburse) (us|me) (a |an |the |just |only |small |some |back )*${MONEY}
      ${ARTIST} (will be|are|is|get|gets) (charged|billed|invoiced)
      ${MONEY} ~4 (paid|payable|covered|borne|met|owed|due|collected|required|settled) (by|from) (the |each |all |every |selected )*${ARTIST}
      pay (to|2) (play|pitch|submit|enter|be heard)`,
    couldBeStory: true,
  },
  {
    verdict: 'hold',
    says: phrase`
      ${ARTIST} ${OBLIGED} (first |also )?(pay(?! (close )?(attention|homage|tribute))|buy|purchase|subscribe|upgrade|donate|invest|prepay)
      ${ARTIST} (will |first |only |just )*pays?(?! (attention|homage|tribute|close|off|your dues|their dues))
      (ask|asks|require|need|expect) ~3 to (pay|chip in|donate|purchase|prepay)(?! (you|attention|homage))
      (ask|asks|require|requires|need|expect) ~3 to (cover|contribute|split|share (?=the|in|our)) ?(\w+ ){0,4}?${MONEY}
      (we|i) (do |will |only |also |must |have to |need to )*(charge|bill|invoice you)
      (we|i) (do |only |just )*(ask|request|collect|require|take) (for )?(a |an |just |only )(\w+ ){0,2}${MONEY}
      at (your|their|the artists?|artists?) (own )?(cost|expense)|out of (your|their) (own )?pocket
      ${ARTIST} (is|are|will be) (responsible|liable) for ~4 (fees?|costs?|charges?|expenses|paying)
      ${MONEY} ~3 (is|are) (on you|yours to (pay|cover)|your responsibility)|(charged|billed|invoiced) to (you|the artists?|artists)
      ${MONEY} (\w+ )?from (you|each artist|every artist|artists|applicants)|(your|the artists?) share of the (costs?|expenses)`,
    couldBeStory: true,
  },
  {
    verdict: 'hold',
    says: phrase`
      ${ORDER}(pay|send|wire|transfer|remit|deposit|donate|contribute|chip in|venmo|paypal|zelle|cashapp|enclose|settle|cover) (a |an |the |our |your |just |only |small |one time |one off |over |sum of |amount of )*(${SUM}|money|funds|payment(?! (details|terms|info))|fee(?! (quote|expectations?|range))|deposit|donation|invoice first)
      ${ORDER}pay (here|now|first|online|at|via|by|through|using|before|us|me|to)
      (buy|purchase|purchasing|buying|order|enrol+ in|pay for) (\w+ ){0,3}${GOODS}(?! (of|for) (tracks|cues|songs|music))
      ${ORDER}(tip (the|our|us|me)|unlock (this|the) (brief|opportunity)|make (a|the|your) (\w+ )?(payment|donation|contribution|deposit))|(venmo|paypal|zelle|cashapp) (us|me)
      ${ARTIST} (fund|finance|pay for) (their|your) own
      (proof|receipt|confirmation|screenshot) of (your |the )?(payment|purchase|transfer|donation)|(payment|purchase) (receipt|confirmation|screenshot)
      (once|after|when|until) (we (have )?(receive|received|get) (your|the) (payment|deposit|fee)|your (payment|deposit|fee)|you (have )?(pay|paid))`,
    unless: phrase`${POSTER} ~4 (pay|send|wire|transfer|cover|buy)`,
    couldBeStory: true,
  },
  {
    verdict: 'refuse',
    says: phrase`
      (${SUM}|${CHARGE}) ~5 to ${BE_HEARD}
      (${SUM}|deposit|payment|fee) (\w+ )?(holds|secures|reserves|unlocks|confirms|locks in|guarantees|gets|buys|puts|moves|bumps) (you|your|a (slot|spot|place|listen))
      (${SUM}|fee|charge) (fee )?(per|for each|for every|each|a|with each|with your|with every) (submission|entry|pitch|application|listen|review|${WORK} (submitted|pitched|entered|sent|reviewed|you (send|submit|pitch)))
      (submissions?|entry|entries|pitch|pitches|pitching|submitting|applying|registration|membership|reviews?|consideration|listening|feedback) (is |are |will |only |just |, )*(costs?|priced at|requires?|,|is|are) (you |only |just |a |at )*${SUM}`,
    unless: POSTER_PAYS,
    couldBeStory: true,
  },
  {
    verdict: 'hold',
    says: phrase`
      (refundable|nonrefundable|returnable|reimbursable) ~2 (${CHARGE}|${SUM}|hold|retainer)|(deposit|fee|payment|money|${SUM}) ~6 (refunded|refundable)
      (deposit|donation|contribution|retainer|buy in) of ${SUM}|${SUM} (deposit|donation|contribution|buy in|charge|membership|subscription|(a|per) (month|year) (membership|subscription))
      (deposit|donation|purchase|subscription|membership) (is |will be )?(required|needed|due|mandatory|necessary|applies|expected)
      (small|nominal|modest|tiny|token|minor|one time|one off|smallsum) (fee|charge|payment|contribution) (of ${SUM} )?(is |will be |may |will )?(required|appl(y|ies)|charged|needed|requested|collected|covers|helps|keeps)
      (?<!(use|usage|kill|demo|renewal|union) )(fees?|charges?) (will |may )?appl(y|ies)|(${SUM}|fee|payment|contribution) ~2 (to cover|covers|towards?) (our|my|the) (time|costs?|admin|expenses|overheads?|paperwork|review)
      (requires?|requiring|subject to) (a |an )(\w+ ){0,2}(fee|deposit|payment|donation|subscription|membership|purchase|smallsum)
      there (is|will be) (a|an) ((small|tiny|nominal|modest|little|one time|one off|extra|additional|${SUM}) )*(charge|cost|levy|surcharge)|there is (a|an) (\w+ )?fee (to|for) (be|get|submit|enter|pitch|feedback|each|every|review|listen)\w*
      (carries|carry|incurs?|attracts?|involves?|comes with|entails) (a|an) (\w+ ){0,2}(charge|cost|levy|surcharge|smallsum)|${BE_HEARD} ~4 (for|with|costs?) (a |just |only )*(${SUM}|\d+ 99)
      (no|free) ~6 (, |but |then )+${SUM} (for )?(each|per|every|thereafter)|(for|at|only|just) \d+ (99|95)
      payable to (us|me)|(for|at) (only|just) smallsum|(it|this|that) (only |will )?costs? (you |only |just )*${SUM}`,
    unless: POSTER_PAYS,
    couldBeStory: true,
  },
  {
    verdict: 'hold',
    says: phrase`
      (premium|paid|paying|vip|gold|platinum|elite|priority|upgraded|our pro|pro (?=plan|tier|subscri))( ?\w+)?? ?${PLAN}
      (subscribers|(?<!(union|guild|pro) )members|patrons|donors|supporters|backers) (only|get priority|are heard first|go first)|only (\w+ )?(subscribers|patrons|donors)
      (subscribe|upgrade) (to|for|now|first|your account)|paid (submissions?|entries|entry|reviews?|pitches|feedback|critique|workshop|course|masterclass|showcase|consultation)
      (active|current|valid|annual|monthly) (subscription|membership)(?! (of|with|in) a)`,
    given: phrase`our|my|only|must|required?|need|first|priority|heard|considered|reviewed|join|upgrade|subscribe|become|submi\w+|pitch\w*|open to|reserved`,
    unless: phrase`(library|libraries|pro) (membership|account)|media|rights|usage|term`,
    couldBeStory: true,
  },
  {
    verdict: 'hold',
    says: phrase`
      (must|need to|needs to|have to|has to|required to) ~4 (by|through|with|at|via|from|use|hire|book) (our|my) (own |partner |approved |preferred |in house |recommended |affiliated )+(studio|engineer|lawyer|attorney|service|producer|vendor|partner|mastering)`,
    unless: POSTER_PAYS,
  },
  {
    verdict: 'refuse',
    says: phrase`
      overpay\w*|over pay\w*
      (return|refund|forward|send back|wire back|pay back|send|wire|transfer|pass on) (us |me |back )*the (difference|excess|surplus|overage|extra (money|amount|funds))
      (cheque|check|payment|money|funds|largesum) ~10 (return|refund|forward|send|wire|transfer) (us |me |back )*(the (rest|remainder|balance)|${SUM} (back|to|of))`,
    unless: phrase`${POSTER} ~2 (send|wire|transfer|pay) the (rest|remainder|balance)`,
    couldBeStory: true,
  },
  {
    // Money named as the condition of being heard or paid, whatever it is called.
    verdict: 'hold',
    says: phrase`
      (small|nominal|modest|tiny|token|minor|little|symbolic) (\w+ )?(${CHARGE}|amount|sum|investment|gratuity|tip)
      (contribution|donation|deposit|investment|gratuity|payment|purchase|subscription|membership)s?`,
    given: phrase`
      ${BE_HEARD}|(before|until|unless) (we|i) (can |will )?(listen|review|consider|forward|pitch|present|release|proceed|open)
      with (each|every|your) (submission|pitch|entry|track|song)|(shows?|proves?) (us )?(that )?you are serious|(deter|filter|weed) (out )?(spam|time wasters)
      (is|are) (appreciated|encouraged|expected|requested|welcomed?)|(our|my) (time|overheads?|running costs|lights on)`,
    unless: phrase`${POSTER_PAYS.source}|pro|society|union|(musical|creative|vocal|all) contributions?`,
    couldBeStory: true,
  },
  // A small sum that nothing explains as an offer is most often a price.
  {
    verdict: 'hold',
    says: phrase`smallsum`,
    unless: new RegExp(`${OFFER.source}|${POSTER_PAYS.source}`),
    couldBeStory: true,
  },
];
