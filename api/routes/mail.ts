import { confirmMail } from '#core/mail';
import { anyone, signedIn } from '../implement.ts';
import { mailPreviews } from '../mail-previews.ts';

export const mail = {
  confirm: anyone.mail.confirm.handler(({ context, input }) => confirmMail(context.deps, input.code)),
  previews: signedIn.mail.previews.handler(({ context }) => mailPreviews(context.deps.config)),
};
