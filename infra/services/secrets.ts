import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A random secret that is made on first use and kept in the data folder. */
export function keptSecret(home: string, name: string): string {
  const file = join(home, 'secrets', name);
  if (!existsSync(file)) keepSecret(home, name, randomBytes(32).toString('hex'));
  return readFileSync(file, 'utf8').trim();
}

export function keepSecret(home: string, name: string, secret: string): void {
  mkdirSync(join(home, 'secrets'), { recursive: true, mode: 0o700 });
  writeFileSync(join(home, 'secrets', name), secret, { mode: 0o600 });
}
