import { loadConfig } from '#core/platform/config';
import { migrate } from '#core/platform/migrate';
import { exitSoon, runServers, type Server } from './run-servers.ts';
import { withDatabase } from './with-deps.ts';

/** Runs one kind of server against the services that the settings name. */
export function runProduction(role: string, server: Server): Promise<void> {
  return withDatabase(loadConfig(process.env), async (deps) => {
    const migrations = await migrate(deps.db);
    await runServers(deps, [server], () => void deps.log.info({ role, migrations }, 'ready'));
    deps.log.info({ role }, 'stopped');
  }).finally(exitSoon);
}
