import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '#core/platform/refusal';
import { ifOrphaned } from '../launcher/watchdog.mjs';

const READY_SECONDS = 120;
const STOP_SECONDS = 15;

/** A local service cannot run, for a reason that the message tells the user how to remove. */
export class ServiceError extends Refusal {
  constructor(message: string) {
    super('unavailable', message);
  }
}

export interface Program extends Pick<SpawnOptions, 'cwd' | 'env' | 'uid' | 'gid'> {
  command: string;
  args: string[];
  stopSignal: 'INT' | 'TERM';
  /** Resolves once the program takes requests. It is called again after each rejection. */
  probe(): Promise<unknown>;
}

export interface RunningProgram {
  stop(signal?: NodeJS.Signals): Promise<void>;
}

export function notInstalled(command: string): ServiceError {
  return new ServiceError(`${command} is not on PATH. Run this through npm or npx faircue, which installs it.`);
}

export async function probeHttp(url: string): Promise<void> {
  const response = await fetch(url, { signal: AbortSignal.timeout(2000) });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
}

/** Starts a server in a process group of its own, so that Ctrl-C reaches it only after its clients have stopped. */
export async function startProgram(program: Program, logFile: string, onCrash?: (error: ServiceError) => void) {
  const { command, args, stopSignal, probe, env, ...options } = program;
  const log = openSync(logFile, 'w', 0o600);
  const child = spawn(command, args, {
    ...options,
    env: { PATH: process.env.PATH, ...env },
    detached: true,
    stdio: ['ignore', log, log],
  });
  closeSync(log);
  const release = child.pid ? ifOrphaned('kill -s "$1" "$2"', stopSignal, String(child.pid)) : undefined;
  await once(child, 'spawn').catch((error) => {
    throw error.code === 'ENOENT' ? notInstalled(command) : error;
  });

  const failure = (what: string) => {
    const lastLines = readFileSync(logFile, 'utf8').trim().split('\n').slice(-8).join('\n');
    return new ServiceError(`${command} ${what}. The end of ${logFile}:\n${lastLines}`);
  };
  let state: 'starting' | 'ready' | 'stopping' | 'ended' = 'starting';
  const ended = once(child, 'exit').then(() => {
    release?.();
    if (state === 'ready') onCrash?.(failure('stopped by itself'));
    state = 'ended';
  });
  const stop: RunningProgram['stop'] = async (signal = `SIG${stopSignal}`) => {
    if (state === 'ended') return;
    state = 'stopping';
    child.kill(signal);
    const force = setTimeout(() => child.kill('SIGKILL'), STOP_SECONDS * 1000);
    await ended;
    clearTimeout(force);
  };

  const deadline = Date.now() + READY_SECONDS * 1000;
  while (state === 'starting' && Date.now() < deadline) {
    try {
      await probe();
    } catch {
      await sleep(40);
      continue;
    }
    if (state !== 'starting') break;
    state = 'ready';
    return { stop } satisfies RunningProgram;
  }
  const error = failure(state === 'starting' ? `was not ready after ${READY_SECONDS} s` : 'could not start');
  await stop();
  throw error;
}
