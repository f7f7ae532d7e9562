import type { RequestHandler } from 'express';
import { sql } from 'kysely';

/** The API needs only PostgreSQL: with Redis or Meilisearch down it still takes briefs and pitches. */
export const health: RequestHandler = async (_request, response) => {
  const ok = await sql`select 1`.execute(response.locals.deps.db).then(
    () => true,
    () => false,
  );
  response
    .status(ok ? 200 : 503)
    .set('Cache-Control', 'no-store')
    .json({ ok });
};
