import { sql } from 'kysely';
import type { Installation } from './installation.ts';
import type { Traffic } from './traffic.ts';

/** Everything that was promised and did not happen, counted at the sink and in the database once all work is done. */
export async function findLosses({ deps, arrived }: Installation, { record }: Traffic) {
  const pitched = new Set((await deps.db.selectFrom('pitches').select('url').execute()).map(({ url }) => url));
  const { rows: owed } = await sql<{ mailId: string | null }>`
    select mail_id from matches left join deliveries using (brief_id, team_id)
    where jsonb_array_length(matches.tracks) > 0
  `.execute(deps.db);
  const failedJobs = await deps.db.selectFrom('outbox').select('id').where('attempts', '>', 0).execute();
  return {
    'failed requests': record.failures.length,
    'pitches lost': record.acknowledged.filter((url) => !pitched.has(url)).length,
    'receipts lost': record.acknowledged.filter((url) => !arrived.links.has(url)).length,
    'matches not mailed': owed.filter(({ mailId }) => !arrived.mails.has(mailId ?? '')).length,
    'mails sent twice': [...arrived.mails.values()].filter((times) => times.length > 1).length,
    'jobs failing': failedJobs.length,
  };
}

/** For each brief published under load, the seconds until its first and its last digest reached the sink. */
export async function timesToMail({ deps, arrived }: Installation, { record }: Traffic) {
  const seconds = { first: [] as number[], last: [] as number[] };
  for (const [briefId, publishedAt] of record.publishedAt) {
    const deliveries = await deps.db
      .selectFrom('deliveries')
      .innerJoin('matches', (join) =>
        join.onRef('matches.briefId', '=', 'deliveries.briefId').onRef('matches.teamId', '=', 'deliveries.teamId'),
      )
      .select('mailId')
      .where('deliveries.briefId', '=', briefId)
      // A team that came to match later, by editing a track, was not kept waiting.
      .where('matches.createdAt', '=', (eb) =>
        eb.selectFrom('matches').select(eb.fn.min('createdAt').as('first')).where('briefId', '=', briefId),
      )
      .execute();
    const waits = deliveries
      .flatMap(({ mailId }) => arrived.mails.get(mailId) ?? [])
      .map((at) => (at - publishedAt) / 1000);
    if (waits.length === 0) continue;
    seconds.first.push(Math.min(...waits));
    seconds.last.push(Math.max(...waits));
  }
  return seconds;
}

export async function measureStores({ deps }: Installation) {
  const { rows } = await sql<{ tracks: number; matches: number; bytes: number }>`
    select (select count(*) from tracks) as tracks, (select count(*) from matches) as matches,
      pg_database_size(current_database()) as bytes
  `.execute(deps.db);
  const { bytes = 0, ...counts } = rows[0] ?? {};
  const { databaseSize } = await deps.search.getStats();
  return {
    ...counts,
    'PostgreSQL MB': Math.round(bytes / 2 ** 20),
    'Meilisearch MB': Math.round(databaseSize / 2 ** 20),
  };
}
