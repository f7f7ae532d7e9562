import { type Actor, loadActor, requireOperator } from '#core/accounts';
import type { Config } from '#core/platform/config';
import { inTransaction } from '#core/platform/db';
import type { Deps } from '#core/platform/deps';
import { enqueue } from '#core/platform/outbox';
import { found, Refusal } from '#core/platform/refusal';
import { keyedHash } from '#core/platform/tokens';
import { audit } from './audit.ts';
import { TEXT_DECIDED_JOBS, warnOfSuspensionJob, withdrawSuspendedBriefsJob } from './jobs.ts';

interface Ruling {
  userId: string;
  reason: string;
}

export const hashAddress = (config: Config, email: string) =>
  keyedHash(config, 'suspension', email.replace(/\+[^@]*@/, '@'));

export async function suspendSupervisor(deps: Deps, actor: Actor, { userId, reason }: Ruling): Promise<void> {
  requireOperator(actor);
  await inTransaction(deps, async (deps) => {
    // This waits for anything that they are publishing right now. See requireVerified.
    const profiles = deps.db.selectFrom('supervisorProfiles').select('id').where('userId', '=', userId).forUpdate();
    found(await profiles.executeTakeFirst(), 'supervisor');

    const { email } = await loadActor(deps, userId);
    const added = await deps.db
      .insertInto('suspensions')
      .values({ userId, addressHash: hashAddress(deps.config, email), reason, suspendedAt: deps.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!added) throw new Refusal('conflict', 'This supervisor is already suspended.');

    await rejectHeldTexts(deps, userId);
    await enqueue(deps, withdrawSuspendedBriefsJob, { userId });
    await enqueue(deps, warnOfSuspensionJob, { userId });
    await audit(deps, { actorId: actor.userId, action: 'suspended', userId, note: reason });
  });
}

/** Lets them write to artists again. The briefs that were withdrawn stay withdrawn. */
export async function reinstateSupervisor(deps: Deps, actor: Actor, { userId, reason }: Ruling): Promise<void> {
  requireOperator(actor);
  await inTransaction(deps, async (deps) => {
    const lifted = deps.db.deleteFrom('suspensions').where('userId', '=', userId).returning('id');
    found(await lifted.executeTakeFirst(), 'suspension');
    await audit(deps, { actorId: actor.userId, action: 'reinstated', userId, note: reason });
  });
}

async function rejectHeldTexts(deps: Deps, authorId: string): Promise<void> {
  const reason = 'Its author was suspended.';
  const holds = await deps.db
    .updateTable('holds')
    .set({ state: 'rejected', reason, decidedAt: deps.now() })
    .where('authorId', '=', authorId)
    .where('state', '=', 'waiting')
    .returning(['subjectKind', 'subjectId'])
    .execute();
  for (const { subjectKind, subjectId } of holds) {
    await enqueue(deps, TEXT_DECIDED_JOBS[subjectKind], { subjectId, approved: false, reason });
  }
}
