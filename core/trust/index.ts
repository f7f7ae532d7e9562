export { audit, readAuditLog } from './audit.ts';
export { clearText, dropHold } from './clear-text.ts';
export { decideText } from './decide-text.ts';
export {
  briefTextDecidedJob,
  decisionTextDecidedJob,
  messageTextDecidedJob,
  type TextVerdict,
  warnOfSuspensionJob,
  withdrawSuspendedBriefsJob,
} from './jobs.ts';
export { screenText } from './screening/screen-text.ts';
export { loadReviewedNames, loadSupervisors, requireVerified } from './supervisors.ts';
export { reinstateSupervisor, suspendSupervisor } from './suspend.ts';
export { verifySupervisor } from './verify-supervisor.ts';
