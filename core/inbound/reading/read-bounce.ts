import type { ParsedMail } from './parse-mail.ts';

/** A bounce gives its cause at the start. */
const MAX_LENGTH = 10_000;

/** Where a bounce's own words end and the copy of our mail begins. */
const COPY_STARTS =
  /^[^\w\n]{0,80}(this is a copy of (the|your) message|below this line is a copy|original message( headers| follows)?[^\w\n]*$|(the )?(header|headers) of the original|message headers follow|unsent message follows|returned message|(received|return-path|dkim-signature): )/im;

const NO_SUCH_MAILBOX = [
  /(user|recipient|mailbox|address|account|alias|addressee)( name| address)?( is| was)? (unknown|not (found|known|exist|listed|recogni[sz]ed|valid)|invalid)/,
  /(unknown|invalid|non-?existent|bad|illegal) (or illegal |local |virtual |destination |final delivery |e-?mail )*(user|recipient|mailbox|address|account|alias|local.part)/,
  /no such (local |e-?mail )?(user|recipient|mailbox|address|account|person)/,
  /(user|recipient|mailbox|address|account|@[a-z\d.-]{3,80})[^.]{0,60} (does ?n.t|does not|no longer|not) exists?/,
  /(user|recipient|mailbox|address|@[a-z\d.-]{3,80})[^.]{0,30} (could ?n.t be|could not be|was ?n.t|was not|not) found/,
  /(does ?n.t|does not) have an? \S+ account|no mailbox here|not a valid (user|mailbox|recipient)|not our customer/,
  /(recip|recipient)notfound|no valid recipients|not listed in (the )?(domino|public|name)|user_?unknown/,
  /(user|recipient) (has moved|no longer (on|at|with))|address (is )?no longer (valid|in use)/,
  /unbekannter (benutzer|empfänger)|(destinataire|utilisateur|adresse) (inconnue?|invalide)|usuario desconocido|utente sconosciuto/,
  /(ユーザー?|アドレス|宛先|ディレクトリ).{0,20}(存在しません|見つかりません|不明|ありません)|(用户|地址)不存在|(пользователь|адрес) не (найден|существует)/,
  // How Exchange Online answers for an address that is not in its directory.
  /5\.4\.1 .{0,260}recipient address rejected: access denied/,
];
const NO_SUCH_DOMAIN =
  /(host|domain)( name)? (is )?(unknown|not found|does ?n.t exist|does not exist)|(unknown|no such|invalid|illegal) (host|domain)|no mx record|nxdomain|unrou?te?able (address|mail domain)|null mx|(does not|doesn.t) accept (e-?)?mail|could ?n.t find any host/;
const DEAD_STATUS = /(?<![\d.])5\.1\.(1|2|3|6|10)(?!\.?\d)/;

/** The trouble is with our address or host, the message, or the moment, whatever else the bounce says. */
const OTHER_CAUSE = [
  /sender (address )?(rejected|verif|unknown|invalid|denied|domain)|(invalid|unknown|bad) (sender|from)|domain of sender|(after|to) mail from|<<< 5\d\d.{0,80}from: ?address/,
  /(?<![\d.])5\.(1\.[78]|2\.[23]|3\.4)(?!\.?\d)|over ?quota|quota exceeded|mail(box|folder) (is )?full|insufficient (disk|storage)/,
  /\b(black|block|deny) ?list|spamhaus|\b(dnsbl|rbl|dmarc|spf)\b|reverse (dns|hostname)|client host rejected|helo command rejected/,
  /(account|mailbox|user)[^.]{0,40} (disabled|suspended|inactive|frozen|locked)|relay(ing)? (access )?(denied|not (permitted|allowed))/,
];
const STILL_TRYING =
  /^action: *delayed|will (keep trying|(be )?retr(y|ied)|continue to)|this is (just |only )?a warning|warning (message )?only|(try again later|, try again$)/m;

export type Bounce = {
  /** Only when it says that the address does not exist. In doubt it is false: a live artist would lose their mail. */
  deadAddress: boolean;
  /** A warning from a server that is still trying. */
  delayed: boolean;
  /** The receiving server's words, for the operator. */
  detail: string;
  /** Whether its own words, not the copy of our mail, name this address. */
  names(address: string): boolean;
};

export function readBounce(mail: ParsedMail): Bounce {
  const prose = mail.bodies.at(-1)?.slice(0, MAX_LENGTH) ?? '';
  const copyStart = prose.slice(1).search(COPY_STARTS);
  const explanation = copyStart < 0 ? prose : prose.slice(0, copyStart);
  const report = mail.report.slice(0, MAX_LENGTH) || explanation;
  const delayed = !/^action: *failed/im.test(report) && STILL_TRYING.test(`${report}\n${explanation}`.toLowerCase());

  // The receiving server's own words come first: the prose around them often lists every cause there might be.
  const diagnostic = report.match(/^diagnostic-code:.*(\n[ \t].*)*/gim)?.join(' ') ?? '';
  const status = report.match(/^status:.*/gim)?.join(' ') ?? '';
  const dead = verdictOf(diagnostic) ?? verdictOf(status) ?? verdictOf(explanation) ?? false;
  const detail = (diagnostic || `${status} ${explanation}`).replace(/^diagnostic-code:/i, '').replace(/\s+/g, ' ');
  const names = (address: string) =>
    `${report} ${explanation}`
      .toLowerCase()
      .split(/[^\w.+'@-]|\.\s/)
      .includes(address);
  return { deadAddress: dead && !delayed, delayed, detail: detail.trim(), names };
}

function verdictOf(lines: string): boolean | undefined {
  const text = lines.toLowerCase().replace(/\s+/g, ' ');
  if (OTHER_CAUSE.some((cause) => cause.test(text))) return false;
  if (NO_SUCH_MAILBOX.some((phrase) => phrase.test(text))) return true;
  if (/(?<![\d.])(4\.\d\.\d|5\.7\.\d+)(?!\.?\d)/.test(text)) return false;
  return NO_SUCH_DOMAIN.test(text) || DEAD_STATUS.test(text) || undefined;
}
