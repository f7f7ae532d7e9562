export { expireInboundMail } from './expire-mail.ts';
export { handleInboundMail } from './handle-mail.ts';
export { handleInboundMailJob } from './jobs.ts';
export { inspectMail, readSentMail } from './reading/inspect-mail.ts';
export { admitRecipient, MOST_RECIPIENTS, maxMailBytes, receiveMail, tooLarge } from './receive-mail.ts';
export { listInboundMail, loadRawMail } from './stored-mail.ts';
export { listTrialDigests, sendTrialReply } from './trial-reply.ts';
export {
  answerWhichBrief,
  confirmReply,
  discardReply,
  listWaitingReplies,
  showWaitingReply,
} from './waiting-replies.ts';
