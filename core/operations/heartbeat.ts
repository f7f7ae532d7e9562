import type { Deps } from '#core/platform/deps';
import { before, SECOND } from '#core/platform/time';

export const HEARTBEAT_SECONDS = 10;
const MISSED_BEATS = 6;

export async function beat(deps: Deps): Promise<void> {
  const seenAt = deps.now();
  await deps.db
    .insertInto('workerHeartbeat')
    .values({ seenAt })
    .onConflict((conflict) => conflict.column('onlyRow').doUpdateSet({ seenAt }))
    .execute();
}

export async function workerStatus(deps: Deps) {
  const { seenAt = null } = (await deps.db.selectFrom('workerHeartbeat').select('seenAt').executeTakeFirst()) ?? {};
  const overdue = before(deps.now(), MISSED_BEATS * HEARTBEAT_SECONDS * SECOND);
  return { seenAt, isWorking: seenAt !== null && seenAt > overdue };
}
