export { inspectMail, readSentMail } from './reading/inspect-mail.ts';
