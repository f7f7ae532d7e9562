import { randomBytes } from 'node:crypto';
import { sessionCookieName } from '#api/session-cookie';
import { addOperator, confirmUser, createTeam, loadActor, openSession } from '#core/accounts';

export const freshAddress = (name = 'person', domain = 'example.com') =>
  `${name}-${randomBytes(5).toString('hex')}@${domain}`;

/** A signed-in person: an Actor for use cases, with `api` (the typed client), `cookie` and their first `teamId`. */
export async function createUser(app, { email = freshAddress(), name = 'Sam Example' } = {}) {
  return signedIn(app, await confirmUser(app.deps, email, name));
}

export function createArtist(app, { teamName = 'The Placeholders', ...user } = {}) {
  return createOwner(app, { email: freshAddress('artist'), ...user }, { kind: 'artist', name: teamName });
}

/** The owner of a supervisor team, not yet verified. */
export function createPoster(app, { teamName = 'Example Pictures', ...user } = {}) {
  return createOwner(app, { email: freshAddress('supervisor'), ...user }, { kind: 'supervisor', name: teamName });
}

export async function createTeammate(app, { teamId }, user = {}) {
  const { userId } = await createUser(app, user);
  await app.deps.db.insertInto('memberships').values({ teamId, userId, role: 'member' }).execute();
  return signedIn(app, userId);
}

export async function createOperator(app) {
  const email = freshAddress('operator');
  await addOperator(app.deps, email);
  return createUser(app, { email });
}

async function createOwner(app, user, team) {
  const person = await createUser(app, user);
  await createTeam(app.deps, person, team);
  return signedIn(app, person.userId);
}

/** A fresh session. Sessions last 30 days, so a test that moves the clock further needs a new one. */
export async function signedIn(app, userId) {
  const actor = await loadActor(app.deps, userId);
  const { token } = await openSession(app.deps, userId);
  const cookie = `${sessionCookieName(app.deps.config)}=${token}`;
  return { ...actor, teamId: actor.teams[0]?.id, cookie, api: app.client({ cookie }) };
}
