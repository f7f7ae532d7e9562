import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { useApp } from '#test/app';
import { createArtist } from '#test/factories/accounts';
import { spawnFaircue } from '#test/faircue-process';

const app = useApp();

test('faircue import names what stops it, previews, and then imports', async () => {
  const { email, teamId, api } = await createArtist(app);
  const folder = await mkdtemp(join(tmpdir(), 'faircue-import-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, 'tracks.csv');
  await writeFile(file, 'Piece,BPM,Length\nDune,quick,3\n');
  const { FAIRCUE_MODE, DATABASE_URL, REDIS_URL, MEILI_URL, MEILI_KEY, SMTP_URL, SECRET, PUBLIC_URL } = app.deps.config;
  const settings = { FAIRCUE_MODE, DATABASE_URL, REDIS_URL, MEILI_URL, MEILI_KEY, SMTP_URL, SECRET, PUBLIC_URL };
  const run = (...options) =>
    spawnFaircue(['import', file, '--as', email, ...options], { ...settings, FAIRCUE_HOME: folder }).ended;
  const tracks = async () => (await api.catalogue.tracks({ teamId })).groups;

  expect(await run()).toEqual({ code: 1, output: expect.stringContaining('No column holds the track titles') });
  expect((await run('--column', 'piece=title', '--dry-run')).output).toContain('Row 2, BPM: “quick”');
  expect([await tracks(), await api.catalogue.imports({ teamId })]).toEqual([[], []]);

  const { code, output } = await run('--column', 'piece=title', '--length-unit', 'minutes');
  expect([code, output]).toEqual([0, expect.stringContaining('"applied":true,')]);
  expect(await tracks()).toMatchObject([{ title: 'Dune', durationSeconds: 180 }]);
});
