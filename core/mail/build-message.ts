import type { Config } from '#core/platform/config';
import { inboundAddress, messageId } from './addresses.ts';
import type { Addressed, Content } from './define-mail.ts';
import type { Rendered } from './render-mail.tsx';

const MESSAGE_ID = /^<?([!-;=?-~]{3,900})>?$/;

/** The envelope, headers and parts that nodemailer is given. */
export function buildMessage(config: Config, mail: Addressed, content: Content, rendered: Rendered, version?: number) {
  // It comes from a stranger's mail, so anything but a plain id is left out.
  const answered = MESSAGE_ID.exec(content.inReplyTo?.trim() ?? '')?.[1];
  // As text, an address would be parsed, and could name several recipients.
  const to = { name: '', address: mail.address };
  return {
    ...rendered,
    envelope: { from: config.MAIL_ENVELOPE_FROM ?? inboundAddress(config, 'bounce', mail.id), to },
    messageId: messageId(config, mail.id, version),
    from: { name: 'Faircue', address: config.MAIL_FROM },
    to,
    ...(content.replyTo && { replyTo: { name: 'Faircue', address: content.replyTo } }),
    ...(answered && { inReplyTo: `<${answered}>`, references: `<${answered}>` }),
    textEncoding: 'quoted-printable' as const,
    xMailer: false as const,
    headers: {
      'Auto-Submitted': answered ? 'auto-replied' : 'auto-generated',
      'X-Auto-Response-Suppress': 'OOF, AutoReply',
      ...(content.unsubscribeUrl && {
        // Left unfolded: some providers keep a fold as a space inside the address.
        'List-Unsubscribe': { prepared: true, value: `<${content.unsubscribeUrl}>` },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
  };
}
