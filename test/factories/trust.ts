import { decideText, suspendSupervisor, verifySupervisor } from '#core/trust';
import { createOperator, createPoster } from './accounts.ts';

/** Wording that screening holds for the operator, and wording that it refuses. */
export const HELD_TEXT = 'Once the licence is signed we will need your bank details.';
export const REFUSED_TEXT = 'There is a $15 submission fee.';

/** The verified owner of a supervisor team. */
export async function createSupervisor(app, { name = 'Morgan Sample', company = 'Example Pictures', ...user } = {}) {
  return verify(app, await createPoster(app, { name, teamName: company, ...user }), { name, company });
}

/** Verifies someone who already has an account, such as a teammate. */
export async function verify(app, person, profile = {}) {
  const identity = { name: person.name, company: 'Example Pictures', website: 'https://example.com', ...profile };
  await verifySupervisor(app.deps, { userId: person.userId, ...identity });
  return { ...person, company: identity.company };
}

export async function suspend(app, { userId }, reason = 'Asked artists for money.') {
  await suspendSupervisor(app.deps, await createOperator(app), { userId, reason });
}

/** Has an operator decide all of this author's held text. The jobs that follow are left for the test to run. */
export async function decideHeldText(app, { userId }, approved = true) {
  const operator = await createOperator(app);
  const waiting = app.deps.db.selectFrom('holds').select('id').where('state', '=', 'waiting');
  for (const { id } of await waiting.where('authorId', '=', userId).execute()) {
    await decideText(app.deps, operator, { holdId: id, approved, reason: 'It asks for bank details.' });
  }
}
