import { z } from 'zod';
import { SETTINGS_GROUPS } from '#core/platform/config';
import { Refusal } from '#core/platform/refusal';
import { localSettings } from '#core/platform/settings/local';
import { isFree } from '#infra/services/index.ts';
import { type Env, notAPort } from './settings.ts';

/** Checks every port that a setting names before anything starts, so that the answer comes at once. */
export async function requireFreePorts(given: Env): Promise<void> {
  const groups: typeof SETTINGS_GROUPS = given.SMTP_URL ? SETTINGS_GROUPS : [...SETTINGS_GROUPS, localSettings];
  const settings = groups.flatMap(({ shape }) => Object.entries(shape)).filter(([name]) => /(^|_)PORT$/.test(name));
  for (const [name, schema] of settings) {
    const { data: port, error } = z.safeParse(schema, given[name]);
    if (error) throw notAPort(name, given);
    if (typeof port !== 'number' || (await isFree(port))) continue;
    throw new Refusal(
      'conflict',
      `Port ${port} is not free. Stop the program that uses it, or choose another: ${name}=${port + 1} npm start`,
    );
  }
}
