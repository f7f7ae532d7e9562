import { queueMail } from '#core/mail';
import { inTransaction } from '#core/platform/db';
import type { Deps } from '#core/platform/deps';
import { found, Refusal } from '#core/platform/refusal';
import { throttle } from '#core/platform/throttle';
import { after, DAY } from '#core/platform/time';
import { type Actor, requireOwner } from './actor.ts';
import teamInvitationMail from './mails/team-invitation.tsx';

const LIFETIME = 14 * DAY;
const PER_INVITER = { limit: 50, seconds: 86_400 };
const PER_PAIR = { limit: 3, seconds: 86_400 };

export async function inviteMember(deps: Deps, actor: Actor, { teamId, email }: { teamId: string; email: string }) {
  requireOwner(actor, teamId);
  const member = await deps.db
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .select('userId')
    .where('teamId', '=', teamId)
    .where('email', '=', email)
    .executeTakeFirst();
  if (member) throw new Refusal('conflict', 'They are already in this team.', 'email');
  await throttle(deps, `invitations by ${actor.userId}`, PER_INVITER);
  await throttle(deps, `invitations by ${actor.userId} to ${email}`, PER_PAIR);

  const renewed = { invitedBy: actor.userId, expiresAt: after(deps.now(), LIFETIME) };
  await inTransaction(deps, async (deps) => {
    const data = await deps.db
      .insertInto('teamInvitations')
      .values({ teamId, email, ...renewed })
      .onConflict((conflict) => conflict.columns(['email', 'teamId']).doUpdateSet(renewed))
      .returning('id as invitationId')
      .executeTakeFirstOrThrow();
    await queueMail(deps, teamInvitationMail, { to: { address: email }, data });
  });
}

export async function cancelInvitation(deps: Deps, actor: Actor, input: { teamId: string; invitationId: string }) {
  requireOwner(actor, input.teamId);
  await deps.db
    .deleteFrom('teamInvitations')
    .where('id', '=', input.invitationId)
    .where('teamId', '=', input.teamId)
    .execute();
}

export function listInvitations(deps: Deps, actor: Actor) {
  return deps.db
    .selectFrom('teamInvitations as invitation')
    .innerJoin('teams', 'teams.id', 'invitation.teamId')
    .innerJoin('users', 'users.id', 'invitation.invitedBy')
    .select(['invitation.id', 'teams.kind', 'users.email as invitedBy'])
    .where('invitation.email', '=', actor.email)
    .where('invitation.expiresAt', '>', deps.now())
    .orderBy('invitation.expiresAt', 'desc')
    .limit(20)
    .execute();
}

export function answerInvitation(deps: Deps, actor: Actor, input: { invitationId: string; accept: boolean }) {
  return inTransaction(deps, async (deps) => {
    const invitation = await deps.db
      .deleteFrom('teamInvitations')
      .where('id', '=', input.invitationId)
      .where('email', '=', actor.email)
      .where('expiresAt', '>', deps.now())
      .returning('teamId')
      .executeTakeFirst();
    const { teamId } = found(invitation, 'invitation');
    if (!input.accept) return;
    await deps.db
      .insertInto('memberships')
      .values({ teamId, userId: actor.userId, role: 'member' })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}
