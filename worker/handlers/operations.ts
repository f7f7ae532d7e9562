import { beat, HEARTBEAT_SECONDS } from '#core/operations';
import { writeLedger, writeLedgerJob } from '#core/platform/ledger';
import { every, handle } from '../handler.ts';

export default [
  handle(writeLedgerJob, writeLedger),
  // On the queue that never backs up, so that a busy worker does not look like a dead one.
  every(HEARTBEAT_SECONDS, 'heartbeat', beat, 'codes'),
];
