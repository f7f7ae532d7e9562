import { type MailKind, renderMail } from '#core/mail';
import type { Config } from '#core/platform/config';

const kinds = import.meta.glob<MailKind>('../core/*/mails/*.tsx', { eager: true, import: 'default' });

/** Every kind of mail, filled with invented data. */
export function mailPreviews(config: Config) {
  return Object.values(kinds)
    .map((mail) => ({ kind: mail.kind, ...renderMail(config, mail.preview(config), '0000-0000-0000') }))
    .sort((a, b) => a.kind.localeCompare(b.kind));
}
