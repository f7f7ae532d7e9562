import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isFree } from '#infra/services/index.ts';
import { spawnFaircue } from '#test/faircue-process';
import { localSettings } from '#test/local-home';

async function start(settings) {
  const running = spawnFaircue(['start', '--no-demo'], settings);
  onTestFinished(() => running.stop());
  await running.printed('Faircue is running');
  const shared = JSON.parse(readFileSync(join(settings.FAIRCUE_HOME, 'running.json'), 'utf8'));
  const urls = ['PUBLIC_URL', 'DATABASE_URL', 'REDIS_URL', 'MEILI_URL', 'SMTP_URL', 'MAILPIT_URL'];
  const ports = [settings.INBOUND_SMTP_PORT, ...urls.map((name) => Number(new URL(shared[name]).port))];
  const busyPorts = async () => (await Promise.all(ports.map((port) => isFree(port)))).filter((free) => !free).length;
  return { ...running, busyPorts };
}

test('data outlives kill -9 and Ctrl-C, and no server does', async () => {
  const settings = await localSettings();
  const run = (...args) => spawnFaircue(args, settings).ended;

  const first = await start(settings);
  expect((await fetch(`http://127.0.0.1:${settings.PORT}/healthz`)).status).toBe(200);
  expect(await first.busyPorts()).toBe(7);
  expect((await run('admin', 'add', 'robin@operator.example')).code).toBe(0);
  expect(await run('start')).toMatchObject({ code: 1, output: expect.stringContaining('is already using') });
  await first.stop('SIGKILL');
  await vi.waitFor(async () => expect(await first.busyPorts()).toBe(0), 15_000);

  const second = await start(settings);
  expect((await second.stop('SIGINT')).code).toBe(0);
  expect(await second.busyPorts()).toBe(0);

  expect((await run('admin', 'list')).output).toContain('robin@operator.example');
}, 120_000);

test('a server that dies takes the rest down with it, and its log is named', async () => {
  const settings = await localSettings();
  const running = await start(settings);
  const [pid] = readFileSync(join(settings.FAIRCUE_HOME, 'postgres/data/postmaster.pid'), 'utf8').split('\n');
  process.kill(Number(pid), 'SIGQUIT');
  const { code, output } = await running.ended;
  expect([code, output]).toEqual([1, expect.stringMatching(/postgres stopped by itself.*logs\/postgres.log/)]);
  expect(await running.busyPorts()).toBe(0);
});

test('a busy port is answered with the setting that moves it', async () => {
  const settings = await localSettings();
  const squatter = createServer().listen(settings.INBOUND_SMTP_PORT, '127.0.0.1');
  onTestFinished(() => squatter.close());
  await once(squatter, 'listening');
  const { code, output } = await spawnFaircue(['start'], settings).ended;
  expect(code).toBe(1);
  expect(output).toContain(`INBOUND_SMTP_PORT=${settings.INBOUND_SMTP_PORT + 1} npm start`);
});

test('with neither the servers nor a way to install them, it names both ways on', async () => {
  const settings = await localSettings();
  const nowhere = settings.FAIRCUE_HOME;
  const { code, output } = await spawnFaircue(['start'], { ...settings, PATH: nowhere, FAIRCUE_CACHE: nowhere }).ended;
  expect(code).toBe(1);
  expect(output).toMatch(/micromamba.*docker compose up/s);
});
