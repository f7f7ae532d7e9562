import { queueMail } from '#core/mail';
import type { Deps } from '#core/platform/deps';
import { Refusal } from '#core/platform/refusal';
import { throttle } from '#core/platform/throttle';
import type { Actor } from './actor.ts';
import { CODE_MINUTES, redeemCode } from './codes.ts';
import signInCodeMail from './mails/sign-in-code.tsx';
import { openSession, type Session } from './sessions.ts';
import { confirmUser } from './users.ts';

// Five tries at each of 30 codes a day leave a guesser odds of one in 6,666 a day.
const PER_ADDRESS = { limit: 6, seconds: CODE_MINUTES * 60 };
const PER_ADDRESS_DAILY = { limit: 30, seconds: 86_400 };
const PER_CLIENT = { limit: 100, seconds: 3600 };

interface Proof {
  email: string;
  code: string;
}

/** It never looks at whether the address has an account, so neither its answer nor its timing can tell. */
export async function requestCode(deps: Deps, { email, client }: { email: string; client: string }): Promise<void> {
  await throttle(deps, `codes by ${client}`, PER_CLIENT);
  await throttle(deps, `codes to ${email}`, PER_ADDRESS);
  await throttle(deps, `codes today to ${email}`, PER_ADDRESS_DAILY);
  await queueMail(deps, signInCodeMail, { to: { address: email }, data: { askedAt: deps.now().toISOString() } });
}

export async function signIn(deps: Deps, proof: Proof): Promise<{ userId: string; session: Session }> {
  await redeemCode(deps, proof);
  const userId = await confirmUser(deps, proof.email);
  return { userId, session: await openSession(deps, userId) };
}

export async function changeEmail(deps: Deps, actor: Actor, proof: Proof): Promise<void> {
  await redeemCode(deps, proof);
  const taken = await deps.db.selectFrom('users').select('id').where('email', '=', proof.email).executeTakeFirst();
  if (taken && taken.id !== actor.userId) {
    throw new Refusal(
      'conflict',
      'That address has an account of its own. Sign in with it and delete it first.',
      'email',
    );
  }
  await deps.db
    .updateTable('users')
    .set({ email: proof.email, confirmedAt: deps.now() })
    .where('id', '=', actor.userId)
    .execute();
}
