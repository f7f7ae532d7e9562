#!/usr/bin/env node
// The `faircue` command. Plain JavaScript that Node 20 runs before anything is installed or built.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildServer, buildWeb } from './build.mjs';
import { ensurePackages } from './packages.mjs';
import { handOver } from './processes.mjs';
import { ensurePrograms, NODE_IS_CURRENT } from './programs.mjs';
import { IS_CHECKOUT, launch, ROOT } from './project.mjs';

const SERVE_PAGES = ['start', 'serve'];
const ALWAYS_LOCAL = ['start', 'match'];
const NEVER_LOCAL = ['serve', 'worker', 'inspect', 'help', '--version', '-V'];

// `npm run` moves to the package's root, but the user's relative paths start where they typed the command.
const { npm_lifecycle_event: script, INIT_CWD } = process.env;
if (script === 'faircue' && INIT_CWD) process.chdir(INIT_CWD);
if (existsSync('.env')) process.loadEnvFile();

// `npm start --no-demo`, without the `--` that passes it on, reaches us only as one of npm's settings.
if (script === 'start' && process.env.npm_config_demo === '') process.argv.push('--no-demo');

const args = process.argv.slice(2);
const command = args.some((arg) => arg === '--help' || arg === '-h') ? 'help' : (args[0] ?? 'help');
const servers = ALWAYS_LOCAL.includes(command) || !(NEVER_LOCAL.includes(command) || process.env.DATABASE_URL);

await launch(async () => {
  await ensurePrograms({ servers });
  if (IS_CHECKOUT) {
    await ensurePackages();
    await Promise.all([buildServer(), SERVE_PAGES.includes(command) && buildWeb()]);
  }
  process.env.NODE_ENV = 'production';
  const main = join(ROOT, 'dist/server/main.js');
  await (NODE_IS_CURRENT ? import(pathToFileURL(main).href) : handOver('node', [main, ...args]));
});
