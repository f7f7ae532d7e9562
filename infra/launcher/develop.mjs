// The npm scripts for developers. Each sets up what it needs, so that it works in a fresh clone.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildBenchmark, buildServer, buildWeb } from './build.mjs';
import { ensurePackages } from './packages.mjs';
import { handOver } from './processes.mjs';
import { ensurePrograms } from './programs.mjs';
import { launch, ROOT, SetupError } from './project.mjs';

const [task = '', ...args] = process.argv.slice(2);

/** @param {string[]} args */
async function bench([name = '', ...args]) {
  const names = readdirSync(join(ROOT, 'bench')).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
  if (!names.includes(name)) throw new SetupError(`Usage: npm run bench -- NAME, one of: ${names.join(', ')}`);
  const folder = await buildBenchmark(name);
  process.env.NODE_ENV = 'production';
  process.chdir(process.env.INIT_CWD ?? '.');
  await handOver('node', ['--expose-gc', join(folder, 'main.js'), ...args]);
}

await launch(async () => {
  // Any supported Node can run Vite, so packing the project installs no programs.
  if (task === 'build') return ensurePackages().then(() => Promise.all([buildServer(), buildWeb()]));
  await ensurePrograms({ servers: task === 'vitest' || task === 'bench' });
  await ensurePackages();
  if (task === 'node') return handOver('node', args);
  return task === 'bench' ? bench(args) : handOver(join(ROOT, 'node_modules/.bin', task), args);
});
