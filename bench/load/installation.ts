import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createORPCClient } from '@orpc/client';
import type { ContractRouterClient } from '@orpc/contract';
import { OpenAPILink } from '@orpc/openapi-client/fetch';
import { sql } from 'kysely';
import { sessionCookieName } from '#api/session-cookie';
import { openSession } from '#core/accounts';
import { contract } from '#core/contract';
import { readMessageId } from '#core/mail';
import { rebuildIndex } from '#core/matching';
import { loadConfig } from '#core/platform/config';
import { openDeps } from '#core/platform/deps';
import { migrate } from '#core/platform/migrate';
import { freePort, startScratchServices } from '#infra/services/index.ts';
import { spawnFaircue } from '#test/faircue-process';
import { startSink } from '#test/smtp-sink';
import { loadArtists } from '../support/jamendo.ts';
import { residentMegabytes } from '../support/measure.ts';

export type Api = ContractRouterClient<typeof contract>;
export type Installation = Awaited<ReturnType<typeof openInstallation>>;

/** Every link that the benchmark pitches starts so, which lets the sink spot it in a receipt. */
export const PITCHED = 'https://files.example/load/';

/**
 * In production, the teams that edited tracks are matched again once a minute. At half that delay,
 * one such wave falls inside each timed minute.
 */
const MATCH_AGAIN_SECONDS = 30;

/** A whole Faircue on services of its own: two APIs, two workers, a catalogue `times` over, and a sink for its mail. */
export async function openInstallation(catalogue: string, times: number) {
  const arrived = { mails: new Map<string, number[]>(), links: new Set<string>() };
  const services = await startScratchServices({ only: ['postgres', 'redis', 'meilisearch'], durable: true });
  const sink = await startSink(({ raw }) => {
    const mailId = readMessageId(deps.config, /^Message-ID:\s+\S+/im.exec(raw)?.[0] ?? '') ?? '';
    arrived.mails.set(mailId, [...(arrived.mails.get(mailId) ?? []), performance.now()]);
    for (const [link] of raw.replaceAll('=\r\n', '').matchAll(new RegExp(`${PITCHED}\\d+`, 'g')))
      arrived.links.add(link);
  });
  const settings = {
    ...services.settings,
    FAIRCUE_MODE: 'local',
    LOG_LEVEL: 'info',
    SECRET: randomBytes(32).toString('hex'),
    PUBLIC_URL: 'https://faircue.example',
    SMTP_URL: `smtp://127.0.0.1:${sink.port}`,
    MAIL_PER_SECOND: '100000',
    // Everyone comes from one address here.
    REQUESTS_PER_MINUTE: '1000000',
    DIGEST_GATHER_SECONDS: '0',
    MATCH_AGAIN_SECONDS: String(MATCH_AGAIN_SECONDS),
  };
  const deps = openDeps(loadConfig({ ...settings, LOG_LEVEL: 'silent' }));
  await migrate(deps.db);

  const artists = await loadArtists(deps, catalogue, { times });
  await sql`
    insert into subscriptions (user_id, consented_at, cadence, hour, weekday, time_zone, send_early)
    select id, now(), 'as-it-happens', 9, 1, 'Europe/London', true from users
  `.execute(deps.db);
  await rebuildIndex(deps);

  const apiPorts = [await freePort(), await freePort()];
  const smtpPorts = [await freePort(), await freePort()];
  const processes: { role: 'serve' | 'worker'; running: ReturnType<typeof spawnFaircue> }[] = [];
  const peakMegabytes = { serve: 0, worker: 0 };
  let turn = 0;

  async function start(role: 'serve' | 'worker') {
    for (const [at, port] of apiPorts.entries()) {
      const running = spawnFaircue([role], { ...settings, PORT: port, INBOUND_SMTP_PORT: smtpPorts[at] });
      await running.printed('"ready"');
      processes.push({ role, running });
    }
  }

  const watchMemory = setInterval(async () => {
    for (const { role, running } of processes) {
      if (running.child.exitCode !== null) throw new Error(`faircue ${role} ended:\n${running.output()}`);
      peakMegabytes[role] = Math.max(peakMegabytes[role], await residentMegabytes(running.child.pid).catch(() => 0));
    }
  }, 2000);

  /** Requests alternate between the two APIs, as behind a load balancer. */
  function client(headers = {}): Api {
    const url = () => `http://127.0.0.1:${apiPorts[turn++ % apiPorts.length]}/api`;
    return createORPCClient(new OpenAPILink(contract, { url, headers }));
  }

  async function signIn(userId: string): Promise<Api> {
    return client({ cookie: `${sessionCookieName(deps.config)}=${(await openSession(deps, userId)).token}` });
  }

  /** Waits until every change is indexed and no job is due soon, for longer than the recurring jobs take to come round. */
  async function drain(): Promise<void> {
    const due = deps.db
      .selectFrom('outbox')
      .select('id')
      .where('failedAt', 'is', null)
      .where('runAt', '<', sql<Date>`now() + make_interval(secs => ${MATCH_AGAIN_SECONDS})`)
      .unionAll(deps.db.selectFrom('catalogueChanges').select(sql<string>`null`.as('id')));
    for (let quiet = 0; quiet < 8; await sleep(500)) quiet = (await due.limit(1).executeTakeFirst()) ? 0 : quiet + 1;
  }

  async function close(): Promise<void> {
    clearInterval(watchMemory);
    await Promise.all(processes.map(({ running }) => running.stop()));
    await Promise.all([deps.close(), sink.stop()]);
    await services.stop();
  }

  return { times, deps, artists, arrived, smtpPorts, peakMegabytes, start, client, signIn, drain, close };
}
