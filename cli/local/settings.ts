import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { Refusal } from '#core/platform/refusal';
import { localSettings } from '#core/platform/settings/local';

export type Env = Record<string, string | undefined>;

/** The settings that the user gave. An empty value counts as not set. */
export function givenSettings(): Env {
  return Object.fromEntries(Object.entries(process.env).filter(([, value]) => value));
}

export function readLocalSettings(env: Env): { home: string; mailpitPort: number } {
  const { data, error } = z.object(localSettings.shape).safeParse(env);
  if (error) throw notAPort('MAILPIT_PORT', env);
  return { home: resolve(data.FAIRCUE_HOME ?? defaultHome(env)), mailpitPort: data.MAILPIT_PORT };
}

export const notAPort = (name: string, env: Env) =>
  new Refusal('invalid', `${name} must be a port from 1 to 65535, not "${env[name]}".`);

function defaultHome(env: Env): string {
  // Root's home is closed to the unprivileged user that PostgreSQL runs as.
  if (process.getuid?.() === 0) return '/var/lib/faircue';
  return join(env.XDG_DATA_HOME ?? join(homedir(), '.local/share'), 'faircue');
}
