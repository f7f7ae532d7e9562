import { confirmMail } from '#core/mail';
import { anyone } from '../implement.ts';

export const mail = {
  confirm: anyone.mail.confirm.handler(({ context, input }) => confirmMail(context.deps, input.code)),
};
