import { expireMail, type MailKind, mailSender, sendJobs } from '#core/mail';
import { every, handle } from '../handler.ts';

const defined = import.meta.glob<MailKind>('../../core/*/mails/*.tsx', {
  eager: true,
  import: 'default',
});
const kinds = Object.values(defined);

export default [
  handle(sendJobs.code, mailSender(kinds, 'code')),
  handle(sendJobs.notice, mailSender(kinds, 'notice')),
  handle(sendJobs.digest, mailSender(kinds, 'digest')),
  every(6 * 3600, 'expire-mail', expireMail),
];
