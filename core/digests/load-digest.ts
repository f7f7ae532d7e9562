import { sql } from 'kysely';
import { loadPublicBriefs } from '#core/briefs';
import type { PublicBrief } from '#core/contract/brief';
import type { Supervisor } from '#core/contract/supervisor';
import type { Addressed } from '#core/mail';
import type { Deps } from '#core/platform/deps';
import { loadSupervisors } from '#core/trust';
import { isListening, mailable, type Offer } from './offers.ts';

export interface DigestItem extends Pick<Offer, 'briefId' | 'tracks' | 'invited'> {
  deliveryId: string;
  brief: PublicBrief;
  supervisor: Supervisor;
  /** Given only to someone who is in several artist teams. */
  teamName: string | null;
}

export interface Digest {
  mailId: string;
  userId: string;
  timeZone: string;
  items: DigestItem[];
}

interface Row extends Offer {
  deliveryId: string;
  claimedRevisionId: string;
  /** How many deliveries were claimed, mailable now or not. */
  claimed: number;
  timeZone: string;
  teamName: string | null;
}

/**
 * What a claimed digest may still say, soonest deadline first, or null if nothing.
 * Its deliveries are made to agree, which frees the dropped ones for a later digest should they qualify again.
 */
export async function loadDigest(deps: Deps, mail: Addressed): Promise<Digest | null> {
  const rows = await selectStillMailable(deps, mail);
  const briefs = await loadPublicBriefs(
    deps,
    rows.map((row) => row.briefId),
  );
  const supervisors = await loadSupervisors(
    deps,
    [...briefs.values()].flatMap((brief) => brief.authorId ?? []),
  );

  const kept = rows.flatMap((row) => {
    const brief = briefs.get(row.briefId);
    const supervisor = supervisors.get(brief?.authorId ?? '');
    // A revision published this very moment has not been checked against the artist's wishes.
    const stands = brief?.state === 'open' && brief.revisionId === row.revisionId;
    return stands && supervisor ? { ...row, brief: brief.content, supervisor } : [];
  });

  const [first] = kept;
  if (kept.length !== first?.claimed) {
    const ids = kept.map((item) => item.deliveryId);
    await sql`delete from deliveries where mail_id = ${mail.id} and id <> all(${ids}::uuid[])`.execute(deps.db);
  }
  for (const { deliveryId, revisionId } of kept.filter((item) => item.revisionId !== item.claimedRevisionId)) {
    await deps.db.updateTable('deliveries').set({ revisionId }).where('id', '=', deliveryId).execute();
  }
  if (!first) return null;
  const items = kept.toSorted((a, b) => Date.parse(a.brief.deadline) - Date.parse(b.brief.deadline));
  return { mailId: mail.id, userId: first.userId, timeZone: first.timeZone, items };
}

async function selectStillMailable(deps: Deps, mail: Addressed): Promise<Row[]> {
  const claimed = sql`
    select deliveries.id as delivery_id, user_id, team_id, brief_id, revision_id as claimed_revision_id, time_zone,
      count(*) over () as claimed,
      (
        select max(name) filter (where id = deliveries.team_id) from teams join memberships on team_id = id
        where user_id = deliveries.user_id and kind = 'artist' having count(*) > 1
      ) as team_name
    from deliveries join subscriptions using (user_id)
    where mail_id = ${mail.id} and ${isListening(deps.now())}
      and (select email from users where id = user_id) = ${mail.address}`;
  return (await sql<Row>`${mailable(deps.now(), claimed)} order by brief_id, team_id`.execute(deps.db)).rows;
}
