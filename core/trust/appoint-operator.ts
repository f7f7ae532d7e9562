import { addOperator, removeOperator } from '#core/accounts';
import { inTransaction } from '#core/platform/db';
import type { Deps } from '#core/platform/deps';
import { audit } from './audit.ts';

// Only the command line leads here, so there is no actor.

export function appointOperator(deps: Deps, email: string): Promise<void> {
  return inTransaction(deps, async (deps) => {
    await audit(deps, { actorId: null, action: 'operator-added', userId: await addOperator(deps, email) });
  });
}

export function dismissOperator(deps: Deps, email: string): Promise<void> {
  return inTransaction(deps, async (deps) => {
    await audit(deps, { actorId: null, action: 'operator-removed', userId: await removeOperator(deps, email) });
  });
}
