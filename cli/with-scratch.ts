import { randomBytes } from 'node:crypto';
import { loadConfig } from '#core/platform/config';
import type { Deps } from '#core/platform/deps';
import { migrate } from '#core/platform/migrate';
import { startScratchServices } from '#infra/services/index.ts';
import { withDatabase } from './with-deps.ts';

/** Runs `work` on an empty PostgreSQL and Meilisearch of its own, whatever the settings say, and removes them after. */
export async function withScratch<T>(work: (deps: Deps) => Promise<T>): Promise<T> {
  const services = await startScratchServices({ only: ['postgres', 'meilisearch'] });
  try {
    const config = loadConfig({
      ...services.settings,
      FAIRCUE_MODE: 'local',
      PUBLIC_URL: 'http://127.0.0.1',
      SECRET: randomBytes(32).toString('hex'),
      MATCH_THRESHOLD: process.env.MATCH_THRESHOLD || undefined,
    });
    return await withDatabase(config, async (deps) => {
      await migrate(deps.db);
      return work(deps);
    });
  } finally {
    await services.stop();
  }
}
