export { diagnose } from './doctor/diagnose.ts';
export { explainDelivery } from './explain-delivery.ts';
export { findBriefs } from './find-briefs.ts';
export { setSending, showHealth } from './health.ts';
export { beat, HEARTBEAT_SECONDS } from './heartbeat.ts';
export { openMetrics } from './metrics.ts';
export { retryAllJobs, retryJob } from './queues.ts';
export { backUp } from './recovery/back-up.ts';
export { type RestoreOptions, restore } from './recovery/restore.ts';
