import { classifyMail, type MailKind } from './classify-mail.ts';
import { saysAddressIsDead } from './dead-address.ts';
import type { SentMail } from './our-text.ts';
import type { ParsedMail } from './parse-mail.ts';
import { readReply, type TypedLine } from './read-reply.ts';

export type MailReading = {
  kind: MailKind;
  /** What a person wrote. Machine mail has none. */
  lines: TypedLine[];
  deadAddress: boolean;
};

/** Everything that Faircue takes from a mail that it receives. `sent` is the mail of ours that it answers. */
export function readMail(mail: ParsedMail, sent: SentMail | null, envelopeFrom?: string): MailReading {
  const kind = classifyMail(mail, envelopeFrom);
  return {
    kind,
    lines: kind === 'reply' ? readReply(mail.bodies, sent) : [],
    deadAddress: kind === 'bounce' && saysAddressIsDead(mail),
  };
}
