import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pauseMail, resumeMail } from '#core/mail';
import { openDeps } from '#core/platform/deps';
import { MINUTE } from '#core/platform/time';
import { freePort } from '#infra/services/index.ts';
import { useApp } from '#test/app';
import { diagnose } from './diagnose.ts';

const app = useApp({ settings: { LEDGER_FILE: join(tmpdir(), 'faircue-doctor', 'ledger.jsonl') } });
const noLookUps = { resolveTxt: () => expect.unreachable(), resolveMx: () => expect.unreachable() };

async function troubles(settings = {}) {
  const deps = { ...openDeps({ ...app.deps.config, ...settings }, app.deps.log), now: app.deps.now };
  const findings = await diagnose(deps, noLookUps).finally(deps.close);
  return Object.fromEntries(findings.filter(({ level }) => level !== 'ok').map((each) => [each.subject, each]));
}

test('a working installation lacks only a backup', async () => {
  await app.sweep('heartbeat');
  expect(Object.keys(await troubles())).toEqual(['Backup']);
});

test('each service that is down is named with its address, and never its password', async () => {
  const port = await freePort();
  const found = await troubles({
    DATABASE_URL: `postgres://faircue:hunter2@127.0.0.1:${port}/faircue`,
    REDIS_URL: `redis://:hunter2@127.0.0.1:${port}`,
    MEILI_URL: `http://127.0.0.1:${port}`,
    SMTP_URL: `smtp://faircue:hunter2@127.0.0.1:${port}`,
  });
  const down = {
    level: 'fault',
    detail: expect.stringContaining('ECONNREFUSED'),
    fix: expect.stringContaining(`${port}`),
  };
  expect(found).toMatchObject({ PostgreSQL: down, Redis: down, Meilisearch: down, SMTP: down });
  expect(JSON.stringify(found)).not.toContain('hunter2');
});

test('wrong credentials, and a mail server without TLS, are told from an outage', async () => {
  const REDIS_URL = Object.assign(new URL(app.deps.config.REDIS_URL), { password: 'wrong' }).href;
  const found = await troubles({ REDIS_URL, MEILI_KEY: 'wrong', SMTP_REQUIRE_TLS: true });
  expect(found.Redis.detail).toContain('WRONGPASS');
  expect(found.Meilisearch.detail).toMatch(/key is invalid/);
  expect(found.SMTP.detail).toContain('TLS');
});

test('a silent worker and paused mail are noticed', async () => {
  await pauseMail(app.deps, 'Moving house.');
  app.advance(2 * MINUTE);
  const { Worker, Sending } = await troubles();
  await resumeMail(app.deps);
  expect(Worker.detail).toMatch(/No worker has been seen since/);
  expect(Sending).toMatchObject({ detail: 'Paused. Moving house.', fix: expect.stringContaining('mail resume') });
});
