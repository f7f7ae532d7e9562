// `npm run save-release`: keeps this version's database, with the demo mailed out, for later versions to upgrade.
import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import { backUp } from '#core/operations';
import { loadConfig } from '#core/platform/config';
import { openDeps } from '#core/platform/deps';
import { migrate } from '#core/platform/migrate';
import { startScratchServices } from '#infra/services/index.ts';
import { loadDemo } from '../../cli/demo/index.ts';
import { version } from '../../package.json';
import { inlineJobs } from '../jobs.ts';

const file = `test/releases/${version}.backup`;
const services = await startScratchServices();
const deps = openDeps(
  loadConfig({
    ...services.settings,
    FAIRCUE_MODE: 'local',
    PUBLIC_URL: 'http://localhost:3000',
    SECRET: randomBytes(32).toString('hex'),
    DIGEST_GATHER_SECONDS: '0',
  }),
);
try {
  await migrate(deps.db);
  await loadDemo(deps);
  await inlineJobs(() => deps).settle();
  rmSync(file, { force: true });
  await backUp(deps, file);
  console.log(`Saved ${file}.`);
} finally {
  await deps.close();
  await services.stop();
}
