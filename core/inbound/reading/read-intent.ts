import type { Reply } from '../tables.ts';
import { REPLY_SUBJECT, STOP } from './mail-phrases.ts';
import { ourText, type SentMail } from './our-text.ts';
import { linksOf, textOf } from './typed-lines.ts';

/** The subject, if the person wrote it: ours may hold a brief's title, which would then seem to be their choice. */
export function ownSubject(subject: string, sent: SentMail & { subjects: string[] }): string {
  const own = sent.subjects.reduce((rest, ours) => rest.replace(ours, ''), subject.slice(0, 1000).toWellFormed());
  // What is left may be ours still, cut short or respaced by a mail program.
  return REPLY_SUBJECT.test(own) && ourText(sent).sharesPhraseWith(own) ? '' : own;
}

/** Whether a reply with no link or file opens by asking for no more mail. */
export function asksToStop({ subject, lines, attachments }: Pick<Reply, 'subject' | 'lines' | 'attachments'>): boolean {
  const [opening = ''] = textOf(lines).split('\n');
  return linksOf(lines).length + attachments.length === 0 && [subject, opening].some((text) => STOP.test(text));
}
