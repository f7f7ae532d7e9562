import { sql } from 'kysely';
import { type Migration, Migrator } from 'kysely/migration';
import type { Db } from './db.ts';
import { Refusal } from './refusal.ts';

const files = import.meta.glob<string>('../migrations/*.sql', { eager: true, query: '?raw', import: 'default' });

const migrations: Record<string, Migration> = Object.fromEntries(
  Object.entries(files).map(([path, statements]) => [
    path.replace(/^.*\/|\.sql$/g, ''),
    { up: async (db) => void (await sql.raw(statements).execute(db)) } satisfies Migration,
  ]),
);

export const isKnownMigration = (name: string) => Object.hasOwn(migrations, name);

/** Applies what is new, in one transaction and under a lock, so that many processes may start at once. */
export async function migrate(db: Db): Promise<string[]> {
  const migrator = new Migrator({ db: db.withoutPlugins(), provider: { getMigrations: async () => migrations } });
  const { error, results = [] } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new Refusal('conflict', 'This database was written by a newer Faircue. Upgrade Faircue to open it.');
  }
  if (error) throw error;
  return results.map((result) => result.migrationName);
}
