import type { Selectable } from 'kysely';
import { type Actor, requireTeam } from '#core/accounts';
import { inTransaction, type Tables } from '#core/platform/db';
import type { Deps } from '#core/platform/deps';
import { found, Refusal } from '#core/platform/refusal';
import { before, DAY } from '#core/platform/time';

export type TrackImport = Selectable<Tables['trackImports']>;
export type OfImport = { importId: string };

const KEPT_FOR = 7 * DAY;

const selectImport = ({ db }: Deps, importId: string) =>
  db.selectFrom('trackImports').selectAll().where('id', '=', importId);

export const loadImport = (deps: Deps, importId: string) => selectImport(deps, importId).executeTakeFirst();

export const lockImport = (deps: Deps, importId: string) => selectImport(deps, importId).forUpdate().executeTakeFirst();

function ownedBy(actor: Actor, record: TrackImport | undefined): TrackImport {
  return found(actor.teams.some(({ id }) => id === record?.teamId) ? record : undefined, 'import');
}

export async function showImport(deps: Deps, actor: Actor, { importId }: OfImport) {
  return ownedBy(actor, await loadImport(deps, importId));
}

/** Runs `change` in a transaction that holds the actor's import. */
export function withOwnImport(
  deps: Deps,
  actor: Actor,
  importId: string,
  change: (deps: Deps, record: TrackImport) => Promise<void>,
) {
  return inTransaction(deps, async (deps) => change(deps, ownedBy(actor, await lockImport(deps, importId))));
}

export async function listImports({ db }: Deps, actor: Actor, { teamId }: { teamId: string }) {
  requireTeam(actor, teamId, 'artist');
  return db
    .selectFrom('trackImports')
    .select(['id', 'fileName', 'state', 'createdAt'])
    .where('teamId', '=', teamId)
    .orderBy((eb) => eb('state', '=', 'done'))
    .orderBy('createdAt', 'desc')
    .limit(20)
    .execute();
}

export function discardImport(deps: Deps, actor: Actor, { importId }: OfImport) {
  return withOwnImport(deps, actor, importId, async ({ db }, { state }) => {
    if (state === 'applying') throw new Refusal('conflict', 'This import is being applied. Wait for it to finish.');
    await db.deleteFrom('trackImports').where('id', '=', importId).execute();
  });
}

export async function forgetOldImports(deps: Deps): Promise<void> {
  await deps.db
    .deleteFrom('trackImports')
    .where('createdAt', '<', before(deps.now(), KEPT_FOR))
    .where('state', '!=', 'applying')
    .execute();
}
