import { classifyMail } from './classify-mail.ts';
import { linksIn } from './find-links.ts';
import type { SentMail } from './our-text.ts';
import { type ParsedMail, parseMail } from './parse-mail.ts';
import { readBounce } from './read-bounce.ts';
import { readReply } from './read-reply.ts';
import { linksOf, noteOf } from './typed-lines.ts';

/** How a saved message would be read if it arrived in answer to `sent`. */
export async function inspectMail(raw: Uint8Array, sent: SentMail | null) {
  const mail = await parseMail(raw);
  const kind = classifyMail(mail);
  const lines = kind === 'reply' ? readReply(mail, sent) : [];
  const deadAddress = kind === 'bounce' && readBounce(mail).deadAddress;
  return { kind, links: linksOf(lines), note: noteOf(lines), deadAddress, attachments: mail.attachments };
}

/** A saved copy of a mail of ours, as the mail that others answer. */
export async function readSentMail(raw: Uint8Array): Promise<SentMail> {
  const mail = await parseMail(raw);
  const text = [mail.subject, ...mail.bodies].join('\n');
  return { text, links: linksIn(text), hosts: hostsOf(mail) };
}

function hostsOf({ from, headers }: ParsedMail): string[] {
  const unsubscribeHost = /<https?:\/\/([^/>]+)/.exec(headers.get('list-unsubscribe') ?? '')?.[1];
  return [from.address.split('@')[1], unsubscribeHost].filter((host) => host !== undefined);
}
