import { parseEnv } from 'node:util';
import { expect, test } from 'vitest';
import { loadConfig, SETTINGS_GROUPS } from '#core/platform/config';
import { envExample, settingsPage } from './settings-documents.ts';

test('the settings page is current', () => expect(settingsPage()).toMatchFileSnapshot('../docs/settings.md'));

test('.env.example is current', () => expect(envExample()).toMatchFileSnapshot('../.env.example'));

test('every setting is explained', () => {
  const settings = SETTINGS_GROUPS.flatMap((group) => Object.entries(group.shape));
  expect(settings.filter(([, schema]) => !schema.description).map(([name]) => name)).toEqual([]);
});

test('.env.example does not run until it is filled in', () => {
  expect(() => loadConfig(parseEnv(envExample()))).toThrow(/SECRET is not set/);
});
