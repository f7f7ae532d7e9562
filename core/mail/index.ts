export { type AddressPurpose, inboundAddress, readInboundAddress, readMessageId } from './addresses.ts';
export {
  Button,
  Code,
  Facts,
  Heading,
  Link,
  List,
  Note,
  Quote,
  Section,
  Subheading,
  Text,
  Warning,
} from './blocks.tsx';
export { confirmMail } from './confirm-mail.ts';
export { readConfirmationCode } from './confirmation-code.ts';
export { saysAddressIsDead } from './dead-address.ts';
export { type Addressed, type Content, defineMail, type MailKind } from './define-mail.ts';
export { sendJobs } from './jobs.ts';
export { findMailPause, pauseMail, resumeMail } from './pause.ts';
export { queueMail, queueMails } from './queue-mail.ts';
export { fitsWhenEncoded } from './quoted-printable.ts';
export { renderMail } from './render-mail.tsx';
export { mailSender } from './send-mail.ts';
export { expireMail, findSentMail, forgetAddress } from './stored-mail.ts';
export { findSuppression, liftSuppression, recordBounce, recordComplaint, suppress } from './suppression.ts';
export type { MailState } from './tables.ts';
