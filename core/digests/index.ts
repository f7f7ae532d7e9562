export { announceChange, warnOfSuspension } from './announce-change.ts';
export { deliveriesOfMail, findDelivery } from './deliveries.ts';
export { pitchUrl } from './digest-item.tsx';
export { isMailable } from './offers.ts';
export { saveSubscription, showSubscription } from './subscription.ts';
export { sweepDigests } from './sweep-digests.ts';
export { checkUnsubscribeLink, unsubscribe, unsubscribeByLink } from './unsubscribe.ts';
