import { writeLedger, writeLedgerJob } from '#core/platform/ledger';
import { handle } from '../handler.ts';

export default [handle(writeLedgerJob, writeLedger)];
