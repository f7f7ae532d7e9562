import { type RawBuilder, sql } from 'kysely';
import { loadPublicBrief, lockBrief } from '#core/briefs';
import { queueMails } from '#core/mail';
import { inTransaction } from '#core/platform/db';
import type { Deps } from '#core/platform/deps';
import { loadReviewedNames } from '#core/trust';
import briefChanged from './mails/brief-changed.tsx';
import briefWithdrawn from './mails/brief-withdrawn.tsx';
import suspensionWarning from './mails/suspension-warning.tsx';

/** Tells those who have heard of a brief that it was amended or withdrawn. */
export function announceChange(deps: Deps, { briefId }: { briefId: string }): Promise<void> {
  return inTransaction(deps, async (deps) => {
    await lockBrief(deps, briefId);
    const brief = await loadPublicBrief(deps, briefId);
    // A suspension has a warning of its own.
    if (!brief || brief.withdrawnFor === 'suspension') return;
    const people = await findContacted(deps, sql`${briefId}`);

    if (brief.state === 'withdrawn') {
      const letters = people.map((to) => ({ to, data: { briefId }, key: `${briefId} ${to.userId}` }));
      return void (await queueMails(deps, briefWithdrawn, letters));
    }
    const behind = people.filter((person) => person.knownRevisionId !== brief.revisionId);
    await sql`
      insert into announcements (brief_id, user_id, revision_id)
      select ${briefId}, unnest(${behind.map((person) => person.userId)}::uuid[]), ${brief.revisionId}
      on conflict (brief_id, user_id) do update set revision_id = excluded.revision_id
    `.execute(deps.db);
    await queueMails(
      deps,
      briefChanged,
      behind.map((to) => ({ to, data: { briefId, since: to.knownRevisionId } })),
    );
  });
}

/** Warns everyone who heard from a suspended supervisor: by a brief in which they had a say, a message or a decision. */
export function warnOfSuspension(deps: Deps, { userId }: { userId: string }): Promise<void> {
  return inTransaction(deps, async (deps) => {
    const suspension = await deps.db
      .selectFrom('suspensions')
      .select('id')
      .where('userId', '=', userId)
      .executeTakeFirst();
    const supervisor = (await loadReviewedNames(deps, [userId])).get(userId);
    if (!suspension || !supervisor) return;

    const theirBriefs = sql`select brief_id from brief_revisions where author_id = ${userId} and published_at is not null`;
    const contacted = [...(await findContacted(deps, theirBriefs)), ...(await findAnswered(deps, userId))];
    const people = Map.groupBy(contacted, (row) => row.userId);
    const letters = [...people.values()].flatMap((rows) =>
      rows.slice(0, 1).map((to) => ({
        to,
        data: { ...supervisor, suspensionId: suspension.id, briefIds: [...new Set(rows.map((row) => row.briefId))] },
        key: `${suspension.id} ${to.userId}`,
      })),
    );
    await queueMails(deps, suspensionWarning, letters);
  });
}

/** Whose pitches this person wrote to or decided on, on a teammate's brief as well as their own. */
async function findAnswered({ db }: Deps, supervisorId: string) {
  const { rows } = await sql<{ briefId: string; userId: string; address: string }>`
    select brief_id, user_id, email as address from pitches join users on users.id = user_id
    where pitches.id in (
      select pitch_id from pitch_messages where author_id = ${supervisorId} and side = 'supervisor' and state = 'sent'
      union select pitch_id from pitch_events
      where actor_id = ${supervisorId} and told_at is not null and kind in ('shortlisted', 'selected', 'passed')
    )
  `.execute(db);
  return rows;
}

/** Who was mailed these briefs or pitched to them, and the newest revision of each that they know. */
async function findContacted(deps: Deps, briefIds: RawBuilder<unknown>) {
  // A digest being composed right now may hold the old terms, so wait for it. Any later one will see the change.
  await sql`
    select count(*) from (
      select from mails where state = 'queued' and id in (select mail_id from deliveries where brief_id in (${briefIds}))
      order by id for share
    ) as waited
  `.execute(deps.db);

  // A pitch by mail is made to the terms of the day, which its sender may not have seen, so it counts last.
  const { rows } = await sql<{ briefId: string; userId: string; address: string; knownRevisionId: string }>`
    select distinct on (heard.brief_id, user_id)
      heard.brief_id, user_id, users.email as address, revision_id as known_revision_id
    from (
      select brief_id, deliveries.user_id, revision_id, true as was_told
      from deliveries join mails on mails.id = mail_id and mails.state in ('sending', 'sent', 'unknown')
      union all select brief_id, user_id, revision_id, true from announcements
      union all select brief_id, user_id, revision_id, false from pitches
    ) as heard
    join users on users.id = user_id
    join brief_revisions revision on revision.id = revision_id
    where heard.brief_id in (${briefIds})
    order by heard.brief_id, user_id, was_told desc, revision.number desc
  `.execute(deps.db);
  return rows;
}
