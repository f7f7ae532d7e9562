import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { freePort, isFree, startScratchServices } from '#infra/services/index.ts';
import { createDatabase } from '#test/database';
import { spawnFaircue } from '#test/faircue-process';

async function productionSettings() {
  const { settings } = inject('services');
  const name = `production_${randomBytes(6).toString('hex')}`;
  return {
    ...settings,
    DATABASE_URL: await createDatabase(settings.DATABASE_URL, name),
    NAMESPACE: name,
    PUBLIC_URL: 'https://briefs.example.org',
    SECRET: randomBytes(32).toString('hex'),
    MAIL_FROM: 'briefs@example.org',
    REPLY_DOMAIN: 'reply.example.org',
    POSTAL_ADDRESS: '1 Example Street',
    SMTP_REQUIRE_TLS: 'false',
    LEDGER_FILE: join(tmpdir(), `${name}.jsonl`),
  };
}

async function start(command, settings) {
  const ports = { PORT: await freePort(), METRICS_PORT: await freePort(), INBOUND_SMTP_PORT: await freePort() };
  const running = spawnFaircue([command], { ...settings, ...ports });
  onTestFinished(() => running.stop('SIGKILL'));
  await running.printed('"ready"');
  const metrics = async () => (await fetch(`http://127.0.0.1:${ports.METRICS_PORT}/metrics`)).text();
  return { ...running, port: ports.PORT, url: `http://127.0.0.1:${ports.PORT}`, metrics };
}

test('servers that start together migrate once, report metrics, and finish their work on SIGTERM', async () => {
  const settings = await productionSettings();
  const all = await Promise.all(['serve', 'serve', 'worker'].map((command) => start(command, settings)));
  const [api, , worker] = all;
  expect(all.filter((each) => each.output().includes('01-platform'))).toHaveLength(1);

  expect(await (await fetch(`${api.url}/metrics`)).text()).toMatch(/^<!doctype html>/i);
  await vi.waitFor(async () => expect(await api.metrics()).toContain('faircue_worker_up 1'), 20_000);
  expect(await api.metrics()).toContain('faircue_request_seconds_count{method="GET",route="other",status="200"} 1');
  expect(await worker.metrics()).toContain('faircue_job_seconds_count{name="heartbeat",outcome="done"}');

  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const slow = request(`${api.url}/api/sign-in/code`, { method: 'POST', headers });
  slow.flushHeaders();
  await once(slow, 'continue');
  const stopping = api.stop();
  await vi.waitUntil(() => isFree(api.port), 10_000);
  slow.end(JSON.stringify({ email: `${settings.NAMESPACE}@artist.example` }));
  const [response] = await once(slow, 'response');
  expect(response.resume().statusCode).toBe(200);

  // The worker's job carries the id of the request that caused it.
  await worker.printed(response.headers['x-request-id']);
  const endings = await Promise.all([stopping, ...all.slice(1).map((each) => each.stop())]);
  expect(endings.map(({ code }) => code)).toEqual([0, 0, 0]);
}, 120_000);

test('a worker stops on SIGTERM though Redis has died', async () => {
  const own = await startScratchServices({ only: ['redis'] });
  onTestFinished(own.stop);
  const worker = await start('worker', { ...(await productionSettings()), REDIS_URL: own.settings.REDIS_URL });
  await vi.waitFor(async () => expect(await worker.metrics()).toContain('faircue_worker_up 1'), 20_000);
  await own.halt('redis', 'SIGKILL');
  await worker.printed('cannot relay jobs');
  expect((await worker.stop()).code).toBe(0);
});

test('production names every placeholder secret, and does not start', async () => {
  const settings = { ...(await productionSettings()), SECRET: 'trial-secret-which-production-refuses', MEILI_KEY: '' };
  const { code, output } = await spawnFaircue(['worker'], settings).ended;
  expect(code).toBe(1);
  expect(output).toMatch(/SECRET looks like a placeholder.*\n.*MEILI_KEY must be set/);
});

test('a database that is down is named, without its password', async () => {
  const DATABASE_URL = `postgres://faircue:hunter2@127.0.0.1:${await freePort()}/faircue`;
  const { code, output } = await spawnFaircue(['worker'], { ...(await productionSettings()), DATABASE_URL }).ended;
  expect(code).toBe(1);
  expect(output).toMatch(/Cannot use PostgreSQL at 127.0.0.1:\d+: .*ECONNREFUSED/);
  expect(output).not.toContain('hunter2');
});

test('a worker that cannot write the ledger does not start', async () => {
  const LEDGER_FILE = join(import.meta.filename, 'ledger.jsonl');
  const { code, output } = await spawnFaircue(['worker'], { ...(await productionSettings()), LEDGER_FILE }).ended;
  expect([code, output]).toEqual([1, expect.stringContaining('Check LEDGER_FILE')]);
});

test('a command names Meilisearch when it is down or refuses the key', async () => {
  const settings = { ...(await productionSettings()), FAIRCUE_MODE: 'production' };
  for (const fault of [
    { MEILI_URL: `http://127.0.0.1:${await freePort()}` },
    { MEILI_KEY: randomBytes(32).toString('hex') },
  ]) {
    const { code, output } = await spawnFaircue(['reindex'], { ...settings, ...fault }).ended;
    expect([code, output]).toEqual([1, expect.stringMatching(/^Cannot use Meilisearch at 127.+MEILI_KEY\.\n$/)]);
  }
});
