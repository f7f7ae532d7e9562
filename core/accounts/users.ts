import type { Deps } from '#core/platform/deps';
import type { Actor } from './actor.ts';

/** The account at this address, made if it is new. The caller has proof that the address is theirs. */
export async function confirmUser(deps: Deps, email: string, name?: string): Promise<string> {
  const confirmed = { confirmedAt: deps.now(), name };
  const { id } = await deps.db
    .insertInto('users')
    .values({ email, ...confirmed })
    .onConflict((conflict) => conflict.column('email').doUpdateSet(confirmed))
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function renameUser(deps: Deps, actor: Actor, { name }: { name: string }): Promise<void> {
  await deps.db.updateTable('users').set({ name }).where('id', '=', actor.userId).execute();
}
