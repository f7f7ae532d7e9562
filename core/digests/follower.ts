import { sql } from 'kysely';
import type { Addressed } from '#core/mail';
import type { Deps } from '#core/platform/deps';

export interface Follower {
  userId: string;
  hasPitch: boolean;
  timeZone: string | null;
  /** Their newest delivery of the brief, if they were mailed it. */
  deliveryId: string | null;
}

/**
 * The recipient of a notice about a brief, or null if it no longer concerns them. It concerns someone whose pitch
 * is still in play, and someone who was mailed it, still takes digests, and has not said "not for me".
 */
export async function findFollower(
  deps: Deps,
  briefId: string,
  { userId, address }: Addressed,
): Promise<Follower | null> {
  const ofTheirTeams = sql`brief_id = ${briefId} and team_id in (select team_id from memberships where user_id = users.id)`;
  const { rows } = await sql<Follower & { subscribed: boolean }>`
    select users.id as user_id, consented_at is not null as subscribed, time_zone,
      exists (
        select from pitches
        where ${ofTheirTeams} and user_id = users.id and told_state not in ('withdrawn', 'passed', 'lapsed')
      ) as has_pitch,
      (
        select deliveries.id from deliveries join mails on mails.id = mail_id
        where ${ofTheirTeams} and deliveries.user_id = users.id
          and not exists (select from declined_briefs where brief_id = ${briefId} and team_id = deliveries.team_id)
        order by mails.created_at desc limit 1
      ) as delivery_id
    from users left join subscriptions on subscriptions.user_id = users.id
    where users.id = ${userId} and email = ${address}
  `.execute(deps.db);
  return rows.find((row) => row.hasPitch || (row.subscribed && row.deliveryId)) ?? null;
}
