import { type Actor, deleteUser, loadActor, lockTeamsOfOne } from '#core/accounts';
import { withdrawBrief, withdrawBriefsBy } from '#core/briefs';
import { forgetAddress } from '#core/mail';
import { endPitches } from '#core/pitches';
import { inTransaction } from '#core/platform/db';
import type { Deps } from '#core/platform/deps';
import { recordInLedger } from '#core/platform/ledger';
import { Refusal } from '#core/platform/refusal';
import { audit, rejectHeldTexts } from '#core/trust';
import { requireNoWarningDue } from './warning-due.ts';

/** What deleting the account would take with it, to show before asking. */
export async function foreseeDeletion(deps: Deps, actor: Actor) {
  const deleted = await lockTeamsOfOne(deps, actor);
  return {
    teams: actor.teams.map((team) => ({ ...team, isDeleted: deleted.includes(team) })),
    liveBriefs: (await findLiveBriefs(deps, actor, deleted)).length,
  };
}

export async function deleteAccount(deps: Deps, { userId, email }: Actor, typed: { email: string }): Promise<void> {
  if (typed.email !== email) throw new Refusal('invalid', 'That is not the address of this account.', 'email');
  await inTransaction(deps, async (deps) => {
    await requireNoWarningDue(deps, userId);
    await eraseAccount(deps, { userId });
    await recordInLedger(deps, { kind: 'deletion', userId });
    await audit(deps, { actorId: userId, action: 'account-deleted', userId });
  });
}

/** The deletion itself, which a restore also replays. Tracks leave the search index through their table's trigger. */
export function eraseAccount(deps: Deps, { userId }: { userId: string }): Promise<void> {
  return inTransaction(deps, async (deps) => {
    const user = deps.db.selectFrom('users').select('id').where('id', '=', userId).forNoKeyUpdate();
    if (!(await user.executeTakeFirst())) return;
    const actor = await loadActor(deps, userId);
    const teams = await lockTeamsOfOne(deps, actor);

    // Artists are owed an ending, and it must be queued while their pitches are still there.
    const live = await findLiveBriefs(deps, actor, teams);
    await withdrawBriefsBy(deps, userId, 'supervisor');
    for (const { id: briefId, teamId } of live) {
      if (teams.some(({ id }) => id === teamId)) await withdrawBrief(deps, actor, { briefId });
      await endPitches(deps, { briefId });
    }

    await rejectHeldTexts(deps, userId, 'Its author deleted their account.');
    await deleteUser(deps, actor, teams);
    await forgetAddress(deps, actor.email);
  });
}

function findLiveBriefs({ db }: Deps, { userId }: Actor, teams: { id: string }[]) {
  const published = db
    .selectFrom('briefRevisions')
    .select('briefId')
    .where('authorId', '=', userId)
    .where('publishedAt', 'is not', null);
  return db
    .selectFrom('briefs')
    .select(['id', 'teamId'])
    .where('state', 'in', ['open', 'closed'])
    .where((eb) => eb('id', 'in', published).or('teamId', '=', eb.fn.any(eb.val(teams.map(({ id }) => id)))))
    .execute();
}
