import { randomInt, timingSafeEqual } from 'node:crypto';
import type { Deps } from '#core/platform/deps';
import { Refusal } from '#core/platform/refusal';
import { after, MINUTE } from '#core/platform/time';
import { keyedHash } from '#core/platform/tokens';

export const CODE_MINUTES = 15;
const TRIES = 5;

/** Keyed, because a plain hash of six digits is undone in a moment. */
const hash = (deps: Deps, email: string, code: string) => keyedHash(deps.config, 'sign-in', `${email} ${code}`);

/** Called as the mail is sent, so that the code itself is never stored or queued. */
export async function issueCode(deps: Deps, email: string): Promise<string> {
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  await deps.db
    .insertInto('signInCodes')
    .values({ email, codeHash: hash(deps, email, code), expiresAt: after(deps.now(), CODE_MINUTES * MINUTE) })
    .execute();
  return code;
}

/** Uses up a code, or refuses. Call it outside any transaction: a wrong guess must stay counted. */
export async function redeemCode(deps: Deps, { email, code }: { email: string; code: string }): Promise<void> {
  const live = await deps.db
    .updateTable('signInCodes')
    .set((eb) => ({ tries: eb('tries', '+', 1) }))
    .where('email', '=', email)
    .where('expiresAt', '>', deps.now())
    .where('tries', '<', TRIES)
    .returning(['id', 'codeHash'])
    .execute();
  const match = live.find(({ codeHash }) => timingSafeEqual(codeHash, hash(deps, email, code)));
  const spent = match
    ? await deps.db.deleteFrom('signInCodes').where('email', '=', email).returning('id').execute()
    : [];
  // Of two requests with the same code, only one deletes it.
  if (!spent.some(({ id }) => id === match?.id)) {
    throw new Refusal('invalid', 'That code is wrong or has expired. Check it, or ask for a new one.', 'code');
  }
}
