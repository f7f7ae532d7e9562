export { closeBrief, closeDueBriefs, markDecided, withdrawBrief, withdrawBriefsBy } from './end-brief.ts';
export { announceChangeJob, endPitchesJob, inviteContactsJob, matchBriefJob } from './jobs.ts';
export { keepConfidential } from './keep-confidential.ts';
export { type BriefRow, loadBrief, loadOwnBrief, lockBrief } from './own-brief.ts';
export { loadPublicBrief, loadPublicBriefs, loadPublicRevision, type PublishedBrief } from './public-briefs.ts';
