import type { Deps } from '#core/platform/deps';
import { requireLedger } from '#core/platform/ledger';
import { startConsumers } from './consumers.ts';
import { handlers as allHandlers } from './handlers.ts';
import { startInboundSmtp } from './inbound-smtp.ts';
import { startRelay } from './relay.ts';
import { startScheduler } from './scheduler.ts';

/** Any number of workers may run at once. */
export async function startWorker(deps: Deps, handlers = allHandlers): Promise<{ stop(): Promise<void> }> {
  await requireLedger(deps);
  const inbound = await startInboundSmtp(deps);
  const parts = [inbound, startScheduler(deps, handlers), startRelay(deps, handlers), startConsumers(deps, handlers)];
  return {
    async stop() {
      for (const part of parts) await part.stop();
    },
  };
}
