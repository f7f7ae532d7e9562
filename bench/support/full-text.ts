import { sql } from 'kysely';
import type { Sound } from '#core/contract/sound';
import type { Deps } from '#core/platform/deps';

/** The way to do it without Meilisearch: each track's tags as a stored tsvector, under a GIN index. */
export async function indexFullText({ db }: Deps): Promise<void> {
  await sql`
    create table full_text as
    select id, to_tsvector('english', array_to_string(genres || moods || instruments || tags, ' ')) as words from tracks;
    create index on full_text using gin (words);
  `.execute(db);
  await sql`vacuum analyze full_text`.execute(db);
}

/** The best tracks by ts_rank for any of the brief's wanted words, without those that it avoids. No synonyms or relatives. */
export async function rankFullText({ db }: Deps, { items }: Sound, count: number) {
  const anyOf = (isAvoided: boolean) =>
    items
      .filter(({ need }) => (need === 'avoid') === isAvoided)
      .flatMap(({ term }) => term.match(/[a-z\d]+/g) ?? [])
      .join(' | ');
  const wanted = sql`to_tsquery('english', ${anyOf(false)})`;
  const allowed = anyOf(true) ? sql`and not words @@ to_tsquery('english', ${anyOf(true)})` : sql``;
  const { rows } = await sql`
    select id from full_text where words @@ ${wanted} ${allowed} order by ts_rank(words, ${wanted}, 1) desc limit ${count}
  `.execute(db);
  return rows;
}
