import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { migrate } from '#core/platform/migrate';
import { Refusal } from '#core/platform/refusal';
import { startWorker } from '#worker/worker';
import { exitSoon, runServers, site } from '../run-servers.ts';
import { withDatabase } from '../with-deps.ts';
import { loadDemoIfEmpty } from './demo.ts';
import { holderOf, openInstance } from './instance.ts';
import { requireFreePorts } from './ports.ts';
import { givenSettings, readLocalSettings } from './settings.ts';
import { describeInstance } from './welcome.ts';

export async function startLocally({ demo }: { demo: boolean }): Promise<void> {
  const given = givenSettings();
  if (given.FAIRCUE_MODE === 'production') {
    throw new Refusal('invalid', 'FAIRCUE_MODE is production. Run `faircue serve` and `faircue worker` instead.');
  }
  const { home, mailpitPort } = readLocalSettings(given);
  if (holderOf(home)) throw inUse(home);
  await requireFreePorts(given);

  console.error('Starting PostgreSQL, Redis, Meilisearch and Mailpit…');
  const crash = Promise.withResolvers<Error>();
  const instance = await openInstance(given, { home, mailpitPort, onCrash: crash.resolve });
  if (!instance) throw inUse(home);

  await withDatabase(instance.config, async (deps) => {
    await migrate(deps.db);
    const started = join(home, 'started');
    if (demo && !existsSync(started)) await loadDemoIfEmpty(deps);
    writeFileSync(started, '');
    const welcome = await describeInstance(deps, home);
    // The site comes last, so that a healthy site means that everything is ready.
    await runServers(deps, [startWorker, site], async () => {
      instance.share();
      console.log(welcome);
      throw await crash.promise;
    });
  })
    .finally(instance.close)
    .finally(exitSoon);
  console.error('Faircue has stopped.');
}

function inUse(home: string): Refusal {
  return new Refusal(
    'conflict',
    `Process ${holderOf(home)} is already using ${home}. Stop it, or set FAIRCUE_HOME to another folder.`,
  );
}
