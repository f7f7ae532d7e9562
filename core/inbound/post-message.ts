import type { Deps } from '#core/platform/deps';
import { Refusal } from '#core/platform/refusal';
import { withinAllowance } from '#core/platform/throttle';
import { answerThreadByMail } from '#core/review';
import type { Addressee } from './addressee.ts';
import turnedBack from './mails/reply-turned-back.tsx';
import { sendNotice } from './notify.ts';
import { textOf } from './reading/typed-lines.ts';
import { type StoredReply, setState } from './stored-reply.ts';
import { turnBack } from './turn-back.ts';

/** Each message is mailed to the other side, so two unmarked answering machines would otherwise never stop. */
const MESSAGES_BY_MAIL = { limit: 20, seconds: 24 * 3600 };

/** Adds a reply to its pitch's thread, or tells its writer why not. */
export async function postMessage(deps: Deps, mail: StoredReply, to: Addressee): Promise<void> {
  if (!(await withinAllowance(deps, `thread-mail ${mail.targetId}`, MESSAGES_BY_MAIL))) {
    return turnBack(deps, mail, to, 'too-many-messages');
  }
  try {
    await answerThreadByMail(deps, mail.targetId, { text: textOf(mail.reply.lines) });
  } catch (error) {
    if (error instanceof Refusal) return turnBack(deps, mail, to, error.message);
    throw error;
  }
  const reason = mail.reply.attachments.length > 0 ? 'files-left-out' : undefined;
  await setState(deps, mail.id, 'posted', { reason });
  if (reason) await sendNotice(deps, turnedBack, mail, to, reason);
}
