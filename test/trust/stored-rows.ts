import { sql } from 'kysely';

/** Every row of the database as `table (values)`, apart from the counts of requests. */
export async function storedRows({ db }) {
  const tables = await sql`
    select tablename as name from pg_tables where schemaname = 'public' and tablename <> 'throttles'`.execute(db);
  const selects = tables.rows.map(
    ({ name }) => sql`select ${name} || ' ' || t::text as line from ${sql.table(name)} t`,
  );
  const { rows } = await sql.join(selects, sql` union all `).execute(db);
  return rows.map(({ line }) => line).sort();
}

/** Runs `work` with the API inside a transaction that is then undone, so that a route may delete what the next needs. */
export async function undoing(app, work) {
  const { db } = app.deps;
  const transaction = await db.startTransaction().execute();
  app.deps.db = transaction;
  try {
    return await work();
  } finally {
    app.deps.db = db;
    await transaction.rollback().execute();
  }
}
