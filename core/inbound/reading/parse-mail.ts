import { isUtf8 } from 'node:buffer';
import PostalMime, { type Attachment, type Email } from 'postal-mime';
import { Refusal } from '#core/platform/refusal';
import { htmlToText } from './html-to-text.ts';

/** Far more than anyone types above a quoted digest, and little enough to read in a moment. */
const MAX_TEXT_LENGTH = 300_000;
const MAX_LINES = 5000;
const REPORT_TYPE = /^message\/(global-)?(delivery-status|feedback-report|disposition-notification)$/;

export type ParsedMail = {
  /** The first value of each header, by its name in lower case. */
  headers: Map<string, string>;
  from: { name: string; address: string };
  subject: string;
  /** The HTML part as text, then the text part: those that are there. */
  bodies: string[];
  /** The parts that a mail system writes for other machines, as text. */
  report: string;
  partTypes: string[];
  /** The names of files attached on purpose, so not a logo or a signature's key. */
  attachments: string[];
};

export async function parseMail(raw: Uint8Array): Promise<ParsedMail> {
  const mail = await PostalMime.parse(repair(raw), { forceRfc822Attachments: true, maxPartCount: 500 }).catch(
    (error: Error) => {
      throw new Refusal('invalid', `The message cannot be read: ${error.message}`);
    },
  );
  const headers = new Map(mail.headers.toReversed().map(({ key, value }) => [key, clean(value)]));
  if (!['from', 'to', 'subject', 'received', 'return-path', 'content-type'].some((name) => headers.has(name))) {
    throw new Refusal('invalid', 'The message cannot be read: it has no mail headers.');
  }
  const from = mail.from?.group?.[0] ?? mail.from;
  return {
    headers,
    from: { name: clean(from?.name ?? ''), address: clean(from?.address ?? '').toLowerCase() },
    subject: clean(mail.subject ?? '').trim(),
    bodies: [mail.html && htmlToText(mail.html), mail.text ?? textOfBrokenMime(mail, raw)].flatMap((body) =>
      body?.trim() ? clean(body).split('\n', MAX_LINES).join('\n') : [],
    ),
    report: mail.attachments
      .filter((part) => REPORT_TYPE.test(part.mimeType))
      .map((part) => clean(Buffer.from(part.content as ArrayBuffer).toString()))
      .join('\n'),
    partTypes: mail.attachments.map((part) => part.mimeType),
    attachments: mail.attachments.filter(isAttachedOnPurpose).map((part) => clean(part.filename ?? 'a file')),
  };
}

/** Puts right what would hide a message's text: a start that ends its headers at once, or no word of its charset. */
function repair(raw: Uint8Array): Uint8Array {
  const head = Buffer.from(raw.subarray(0, 100_000)).toString('latin1');
  const message = raw.subarray(/^(\xEF\xBB\xBF)?\s*/.exec(head)?.[0].length);
  const lines = head.includes('\n') ? message : message.map((byte) => (byte === 0x0d ? 0x0a : byte));
  return /charset/i.test(head) || isUtf8(lines) ? lines : Buffer.from(new TextDecoder('windows-1252').decode(lines));
}

/** A message whose parts cannot be found, because a relay changed its boundary, is read as plain text. */
function textOfBrokenMime(mail: Email, raw: Uint8Array): string | undefined {
  if (mail.html || mail.attachments.length > 0) return undefined;
  const text = new TextDecoder().decode(raw.subarray(0, MAX_TEXT_LENGTH));
  return /^content-type: *multipart/im.test(text) ? text.slice(text.search(/\n\r?\n/)) : undefined;
}

function isAttachedOnPurpose(part: Attachment): boolean {
  return !/^(image|message)\/|signature|pgp-keys|vcard|ms-tnef/.test(part.mimeType);
}

/** Removes what is invisible, and what PostgreSQL cannot store. */
function clean(text: string): string {
  return text
    .slice(0, MAX_TEXT_LENGTH)
    .toWellFormed()
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF\uFFFC]|\u034F/gu, '')
    .replace(/[\u00A0\u2007\u202F]/g, ' ');
}
