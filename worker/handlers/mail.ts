import { expireMail, type MailKind, sendJobs, sendMail } from '#core/mail';
import { every, handle } from '../handler.ts';

const defined = import.meta.glob<MailKind>('../../core/*/mails/*.tsx', {
  eager: true,
  import: 'default',
});
const kinds = new Map(Object.values(defined).map((mail) => [mail.kind, mail]));

export default [
  ...Object.values(sendJobs).map((job) => handle(job, (deps, { mailId }) => sendMail(deps, kinds, mailId))),
  every(6 * 3600, 'expire-mail', expireMail),
];
