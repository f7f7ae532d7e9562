import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Config, loadConfig, SETTINGS_GROUPS } from '#core/platform/config';
import { Refusal } from '#core/platform/refusal';
import { lockHolder, tryLock } from '#infra/launcher/lock.mjs';
import { keptSecret, SERVICE_NAMES, type ServiceOptions, startLocalServices } from '#infra/services/index.ts';
import type { Env } from './settings.ts';

const REPLACED_BY = { postgres: 'DATABASE_URL', redis: 'REDIS_URL', meilisearch: 'MEILI_URL', mailpit: 'SMTP_URL' };

const lockFile = (home: string) => join(home, 'lock');
const runningFile = (home: string) => join(home, 'running.json');

/** The data folder with its services running. One process holds it at a time. */
export interface Instance {
  config: Config;
  /** Lets other commands use these services, until `close`. */
  share(): void;
  close(): Promise<void>;
}

export const holderOf = (home: string) => lockHolder(lockFile(home));

/** The settings of the `faircue start` that is running in this folder, if there is one. */
export function sharedSettings(home: string): Env | undefined {
  if (!holderOf(home) || !existsSync(runningFile(home))) return undefined;
  return JSON.parse(readFileSync(runningFile(home), 'utf8'));
}

/** Starts each service that no setting replaces. Returns nothing if another process holds the folder. */
export async function openInstance(given: Env, options: Omit<ServiceOptions, 'only'>): Promise<Instance | undefined> {
  const { home } = options;
  const unlock = lockHome(home);
  if (!unlock) return undefined;
  await using undo = new AsyncDisposableStack();
  const unshare = () => rmSync(runningFile(home), { force: true });
  unshare();
  undo.defer(unlock);

  const only = SERVICE_NAMES.filter((name) => !given[REPLACED_BY[name]]);
  const services = await startLocalServices({ ...options, only });
  undo.defer(services.stop);
  undo.defer(unshare);

  const env: Env = {
    PUBLIC_URL: `http://localhost:${given.PORT ?? 3000}`,
    SECRET: keptSecret(home, 'app'),
    LEDGER_FILE: join(home, 'ledger.jsonl'),
    MAILPIT_URL: only.includes('mailpit') ? services.mailpitUrl : undefined,
    ...services.settings,
    ...given,
    FAIRCUE_MODE: 'local',
  };
  const config = loadConfig(env);
  const resources = undo.move();
  return { config, share: () => share(home, env), close: () => resources.disposeAsync() };
}

function lockHome(home: string) {
  try {
    return tryLock(lockFile(home));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal(
      'invalid',
      `Cannot keep data in ${home} (${code}). Set FAIRCUE_HOME to a folder you can write to.`,
    );
  }
}

function share(home: string, env: Env) {
  const names = SETTINGS_GROUPS.flatMap((group) => Object.keys(group.shape));
  const draft = `${runningFile(home)}.draft`;
  writeFileSync(draft, JSON.stringify(env, names), { mode: 0o600 });
  renameSync(draft, runningFile(home));
}
