import { deleteAccount, foreseeDeletion } from '#core/privacy';
import { signedIn } from '../implement.ts';
import { answerWith, carryOut } from '../use-case.ts';

export const privacy = {
  foreseeDeletion: signedIn.privacy.foreseeDeletion.handler(answerWith(foreseeDeletion)),
  deleteAccount: signedIn.privacy.deleteAccount.handler(carryOut(deleteAccount)),
};
