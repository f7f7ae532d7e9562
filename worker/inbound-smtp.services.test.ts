import { once } from 'node:events';
import { connect } from 'node:net';
import { sql } from 'kysely';
import { expect, it } from 'vitest';
import { openDeps } from '#core/platform/deps';
import { freePort } from '#infra/services/index.ts';
import { useApp } from '#test/app';
import { mailedArtist, sendBySmtp, useInboundSmtp } from '#test/factories/inbound';
import { rawMail } from '#test/factories/raw-mail';
import { startInboundSmtp } from './inbound-smtp.ts';

const app = useApp({ settings: { INBOUND_MAX_MB: '1' } });
useInboundSmtp(app);

const LINK = 'https://files.example/share/a';
const countStored = async ({ userId }) =>
  (await app.deps.db.selectFrom('inboundMails').select('id').where('userId', '=', userId).execute()).length;

it('refuses at RCPT any address that it did not give out', async () => {
  const { addresses, reply } = await mailedArtist(app);
  const [local, domain] = addresses.brief.split('@');
  const altered = `${local.slice(0, -1)}${local.endsWith('a') ? 'b' : 'a'}@${domain}`;
  for (const to of [
    altered,
    `${local}@elsewhere.example`,
    addresses.brief.replace('reply-', 'digest-'),
    `sam@${domain}`,
  ]) {
    await expect(reply(LINK, { to })).rejects.toMatchObject({ responseCode: 550, command: 'RCPT TO' });
  }
  await reply(LINK, { to: addresses.brief.toUpperCase() });
});

it('refuses an address whose owner has left the team', async () => {
  const { artist, reply } = await mailedArtist(app);
  await app.deps.db.deleteFrom('memberships').where('userId', '=', artist.userId).execute();
  await expect(reply(LINK)).rejects.toMatchObject({ responseCode: 550, command: 'RCPT TO' });
});

it('refuses a message over the limit, saying what to do, and takes one under it', async () => {
  const { artist, reply } = await mailedArtist(app);
  const withFile = (kilobytes) =>
    reply(LINK, { parts: [['audio/mpeg', `${'A'.repeat(62)}\n`.repeat(kilobytes * 16)]] });
  await expect(withFile(1100)).rejects.toMatchObject({
    responseCode: 552,
    response: expect.stringMatching(/1 MB.*link/),
  });
  expect(await countStored(artist)).toBe(0);
  await withFile(1000);
  expect(await countStored(artist)).toBe(1);
});

it('answers 451 when the database cannot be reached', async () => {
  const { artist, addresses } = await mailedArtist(app);
  const [port, deadPort] = [await freePort(), await freePort()];
  const config = { ...app.deps.config, INBOUND_SMTP_PORT: port, DATABASE_URL: `postgres://127.0.0.1:${deadPort}/gone` };
  const cutOff = openDeps(config, app.deps.log);
  const server = await startInboundSmtp(cutOff);
  const sending = sendBySmtp(port, { from: artist.email, to: addresses.brief, raw: rawMail({ text: LINK }) });
  await expect(sending).rejects.toMatchObject({ responseCode: 451 });
  await Promise.all([server.stop(), cutOff.close()]);
});

it('answers 451 and keeps nothing when the job cannot be written, then takes the retry', async () => {
  const { artist, reply, pitches } = await mailedArtist(app);
  await sql`alter table outbox add constraint outage check (false) not valid`.execute(app.deps.db);
  await expect(reply(LINK)).rejects.toMatchObject({ responseCode: 451, command: 'DATA' });
  await sql`alter table outbox drop constraint outage`.execute(app.deps.db);
  expect(await countStored(artist)).toBe(0);
  await reply(LINK);
  expect(await pitches()).toHaveLength(1);
});

it('defers a flood to one address', async () => {
  const { artist, addresses } = await mailedArtist(app);
  const send = () => sendBySmtp(app.deps.config.INBOUND_SMTP_PORT, { from: '', to: addresses.bounce, raw: rawMail() });
  const answers = await Promise.allSettled(Array.from({ length: 62 }, send));
  expect(answers.flatMap(({ reason }) => reason?.responseCode ?? [])).toEqual([450, 450]);
  expect(await countStored(artist)).toBe(60);
});

it('states its size limit, and offers neither AUTH nor TLS with a public key', async () => {
  const socket = connect(app.deps.config.INBOUND_SMTP_PORT, '127.0.0.1').setEncoding('utf8');
  await once(socket, 'data');
  socket.write('EHLO mx.example.com\r\n');
  const [offers] = await once(socket, 'data');
  socket.destroy();
  expect(offers).toContain('SIZE 1048576');
  expect(offers).not.toMatch(/AUTH|STARTTLS/);
});
