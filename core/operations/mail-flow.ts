import { sql } from 'kysely';
import type { Deps } from '#core/platform/deps';
import { before, DAY } from '#core/platform/time';

const LISTED = 50;

interface MailCounts {
  sent: number;
  queued: number;
  bounced: number;
  failed: number;
  unknown: number;
  complaints: number;
}

/** What became of the mail that was queued in each of `days` runs of 24 hours from `start`, latest first. */
export async function mailByDay(deps: Deps, start: Date, days: number) {
  const within = sql`created_at >= day and created_at < day + interval '24 hours'`;
  const { rows } = await sql<MailCounts & { day: Date }>`
    select day, mail.*, (select count(*) from suppressions where reason = 'complaint' and ${within}) as complaints
    from generate_series(0, ${days - 1}::int) as number,
      lateral (select ${start}::timestamptz + number * interval '24 hours' as day) as days,
      lateral (
        select count(*) filter (where state = 'sent') as sent,
          count(*) filter (where state in ('queued', 'sending')) as queued,
          count(*) filter (where state = 'bounced') as bounced,
          count(*) filter (where state = 'failed') as failed,
          count(*) filter (where state = 'unknown') as unknown
        from mails where ${within}
      ) as mail
    order by day desc
  `.execute(deps.db);
  return rows;
}

/** Mail that the server may or may not have taken. */
export function listUnknownSends(deps: Deps, days: number) {
  return deps.db
    .selectFrom('mails')
    .select(['id', 'kind', 'address', 'detail', 'claimedAt'])
    .where('state', '=', 'unknown')
    .where('createdAt', '>', before(deps.now(), days * DAY))
    .orderBy('createdAt', 'desc')
    .limit(LISTED)
    .execute();
}
