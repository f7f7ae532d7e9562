import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { ROOT, SetupError } from './project.mjs';
import { ifOrphaned } from './watchdog.mjs';

/** @param {string} program */
export function isOnPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/**
 * Runs one step of the set-up. Its output is shown only if it fails, and never on standard output.
 * @param {string} title
 * @param {string[]} commandLine
 * @param {NodeJS.ProcessEnv} [env]
 */
export async function step(title, [command = '', ...args], env) {
  console.error(`${title}…`);
  const child = spawn(command, args, { cwd: ROOT, env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const [code] = await once(child, 'close');
  if (code !== 0) throw new SetupError(`${output.trim()}\n\n${title} failed. Remove the cause above and try again.`);
}

/**
 * Lets another program stand in for this one: it gets the terminal and the signals, and gives the exit code.
 * @param {string} command
 * @param {string[]} args
 */
export async function handOver(command, args) {
  const child = spawn(command, args, { stdio: 'inherit' });
  const release = ifOrphaned('kill "$1"', String(child.pid));
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => child.kill(signal));
  }
  const [code, signal] = /** @type {[number | null, NodeJS.Signals]} */ (await once(child, 'exit'));
  release();
  process.exitCode = code ?? 128 + constants.signals[signal];
}
