import { DONE } from '#core/contract/values';
import {
  answerWhichBrief,
  confirmReply,
  discardReply,
  listTrialDigests,
  listWaitingReplies,
  sendTrialReply,
  showWaitingReply,
} from '#core/inbound';
import { anyone, signedIn } from '../implement.ts';
import { answerWith } from '../use-case.ts';

const routes = anyone.inbound;

export const inbound = {
  waiting: signedIn.inbound.waiting.handler(answerWith(listWaitingReplies)),
  show: routes.show.handler(({ context, input }) => showWaitingReply(context.deps, input)),
  confirm: routes.confirm.handler(({ context, input }) => confirmReply(context.deps, input)),
  choose: routes.choose.handler(({ context, input }) => answerWhichBrief(context.deps, input)),
  discard: routes.discard.handler(({ context, input }) => discardReply(context.deps, input)),
  trialDigests: routes.trialDigests.handler(({ context }) => listTrialDigests(context.deps)),
  tryReply: routes.tryReply.handler(async ({ context, input }) => {
    await sendTrialReply(context.deps, input);
    return DONE;
  }),
};
