import type { SmtpFailure } from '#core/platform/smtp';

/**
 * - `later`: nothing was delivered, and trying again may work.
 * - `unknown`: the whole message may have been taken. SMTP cannot say.
 * - `our-fault`: the server refuses us, whoever the recipient is.
 * - `dead-address`: the mailbox does not exist.
 * - `refused`: this message was turned down for good, but the address may be fine.
 */
export type Verdict = 'later' | 'unknown' | 'our-fault' | 'dead-address' | 'refused';

const OUR_SETUP = new Set(['EAUTH', 'ENOAUTH', 'EOAUTH2', 'ETLS', 'ECONFIG']);
const NOT_ALLOWED_TO_SEND =
  /\b(relay(ing)? (access )?(is )?(denied|not (permitted|allowed))|(unable|not permitted) to relay|authentication (is )?required|not authenticated|sender (address )?(rejected|verify failed|is not|not ))/i;
const NO_SUCH_MAILBOX =
  /\b((user|recipient|mailbox|address|account) (is )?(unknown|not found|does ?n[o']t exist)|(unknown|invalid|no such) (user|recipient|mailbox|address))\b/i;

export function judgeFailure({ code, command, reply, bodySent }: SmtpFailure): Verdict {
  const status = /^[45]\d\d/.exec(reply ?? '')?.[0];
  if (!reply || !status) {
    if (bodySent) return 'unknown';
    return OUR_SETUP.has(code ?? '') ? 'our-fault' : 'later';
  }
  if (status.startsWith('4')) return 'later';

  const enhanced = /^\d{3}[ -]#?(5\.\d{1,3}\.\d{1,3})\b/.exec(reply)?.[1] ?? '';
  const aboutThisMail = command === 'RCPT TO' || command === 'DATA';
  // 5.1.7 and 5.1.8 are about the sender's address. Many servers hold such complaints back until RCPT.
  const aboutUs = /^53[0458]$/.test(status) || /^5\.(1\.[78]|7\.8)$/.test(enhanced) || NOT_ALLOWED_TO_SEND.test(reply);
  if (!aboutThisMail || aboutUs) return 'our-fault';

  if (/^5\.1\.(1|2|3|6|10)$/.test(enhanced)) return 'dead-address';
  const namesAnotherCause = /^5\.[2367]\./.test(enhanced);
  return !namesAnotherCause && NO_SUCH_MAILBOX.test(reply) ? 'dead-address' : 'refused';
}
