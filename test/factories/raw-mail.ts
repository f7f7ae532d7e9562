import { randomUUID } from 'node:crypto';

/** A message as a mail program would write it. `parts` are [content type, content] pairs, sent after the text. */
export function rawMail({ text = '', html = undefined, parts = [], type = undefined, ...headers } = {}) {
  const all = {
    From: 'Sam <sam@example.com>',
    Subject: 'Re: briefs',
    'Message-ID': `<${randomUUID()}@example.com>`,
    ...headers,
  };
  const bodies = [
    ...(text || !html ? [['text/plain; charset=utf-8', text]] : []),
    ...(html ? [['text/html; charset=utf-8', html]] : []),
    ...parts,
  ].map(([contentType, content]) => `Content-Type: ${contentType}\n\n${content}\n`);
  const multipart = type ?? (parts.length > 0 ? 'multipart/mixed' : 'multipart/alternative');
  const body =
    bodies.length === 1
      ? bodies[0]
      : `Content-Type: ${multipart}; boundary=part\n\n${bodies.map((part) => `--part\n${part}`).join('')}--part--\n`;
  const head = Object.entries(all).map(([name, value]) => `${name}: ${value}\n`);
  return Buffer.from(`${head.join('')}${body}`.replace(/\r?\n/g, '\r\n'));
}

/** An RFC 3464 report about one recipient. */
export function rawBounce({
  recipient = 'sam@example.com',
  action = 'failed',
  status,
  diagnostic = '',
  returned = '',
  ...mail
}) {
  const fields = [`Final-Recipient: rfc822; ${recipient}`, `Action: ${action}`, `Status: ${status}`];
  if (diagnostic) fields.push(`Diagnostic-Code: smtp; ${diagnostic}`);
  return rawMail({
    From: 'Mail System <mailer-daemon@mx.example.com>',
    Subject: 'About your mail',
    type: 'multipart/report; report-type=delivery-status',
    text: 'Your mail did not arrive.',
    parts: [
      ['message/delivery-status', `Reporting-MTA: dns; mx.example.com\n\n${fields.join('\n')}`],
      ['text/rfc822-headers', returned],
    ],
    ...mail,
  });
}

/** An RFC 5965 report, as a mailbox provider sends when someone presses "spam". */
export function rawComplaint({ feedback = 'abuse', returned = '' } = {}) {
  return rawMail({
    From: 'feedback@provider.example',
    type: 'multipart/report; report-type=feedback-report',
    text: 'This is an abuse report.',
    parts: [
      ['message/feedback-report', `Feedback-Type: ${feedback}\nVersion: 1`],
      ['text/rfc822-headers', returned],
    ],
  });
}
