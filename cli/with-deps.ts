import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { MeilisearchApiError, MeilisearchRequestError } from 'meilisearch';
import { type Config, loadConfig } from '#core/platform/config';
import { type Deps, openDeps } from '#core/platform/deps';
import { migrate } from '#core/platform/migrate';
import { Refusal } from '#core/platform/refusal';
import { freePort } from '#infra/services/index.ts';
import { holderOf, openInstance, sharedSettings } from './local/instance.ts';
import { givenSettings, readLocalSettings } from './local/settings.ts';

/** Runs a command against the installation, with its database migrated. */
export function withDeps<T>(work: (deps: Deps) => Promise<T>): Promise<T> {
  return withConfig((config) =>
    withDatabase(config, async (deps) => {
      await migrate(deps.db);
      return work(deps);
    }),
  );
}

/**
 * Finds the installation: the one that the settings describe, else a running `faircue start`,
 * else the local data, whose services then run for as long as the command does.
 */
export async function withConfig<T>(work: (config: Config) => Promise<T>): Promise<T> {
  const given = givenSettings();
  if (given.FAIRCUE_MODE === 'production') return work(loadConfig(given));
  const { home } = readLocalSettings(given);
  for (let waits = 0; ; waits++) {
    const shared = sharedSettings(home);
    if (given.DATABASE_URL && given.DATABASE_URL !== shared?.DATABASE_URL) return work(loadConfig(given));
    if (shared) return work(loadConfig(shared));
    const instance = await openInstance(given, { home, mailpitPort: await freePort() });
    if (instance) return work(instance.config).finally(instance.close);
    if (waits === 10) console.error(`Waiting for process ${holderOf(home)}, which is using ${home}…`);
    await sleep(200);
  }
}

/** Opens the connections for as long as `work` runs, and names the cause if PostgreSQL or Meilisearch does not answer. */
export async function withDatabase<T>(config: Config, work: (deps: Deps) => Promise<T>): Promise<T> {
  const { close, ...deps } = openDeps(config);
  try {
    await sql`select 1`.execute(deps.db).catch((error) => {
      const { host } = new URL(config.DATABASE_URL);
      const cause = error.message || error.code;
      throw new Refusal('unavailable', `Cannot use PostgreSQL at ${host}: ${cause}. Check DATABASE_URL.`);
    });
    return await work(deps);
  } catch (error) {
    if (!(error instanceof MeilisearchRequestError || error instanceof MeilisearchApiError)) throw error;
    const cause = error instanceof MeilisearchApiError ? error.message : 'It does not answer.';
    const { host } = new URL(config.MEILI_URL);
    throw new Refusal('unavailable', `Cannot use Meilisearch at ${host}. ${cause} Check MEILI_URL and MEILI_KEY.`);
  } finally {
    await close();
  }
}
