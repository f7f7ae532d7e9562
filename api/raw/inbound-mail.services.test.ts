import { expect, it } from 'vitest';
import { useApp } from '#test/app';
import { mailedArtist } from '#test/factories/inbound';
import { rawMail } from '#test/factories/raw-mail';

const SECRET = '5f1d0c9b7a3e48d2b6c4a1f0e9d8c7b6';
const LINK = 'https://files.example/share/a';
const app = useApp({ settings: { INBOUND_HTTP_SECRET: SECRET, INBOUND_MAX_MB: '1' } });

function post(body, query = {}, headers = { Authorization: `Bearer ${SECRET}` }) {
  return app.fetch(`/api/inbound/mail?${new URLSearchParams(query)}`, { method: 'POST', body, headers });
}

it('takes a message once, by its envelope or its headers, with either kind of credential', async () => {
  const { artist, addresses, pitches } = await mailedArtist(app);
  const raw = rawMail({ From: artist.email, To: `Faircue\n <${addresses.brief}>`, text: LINK });
  expect((await post(raw, { to: addresses.brief, from: artist.email, ip: '192.0.2.1' })).status).toBe(200);
  expect((await post(raw, {}, { Authorization: `Basic ${btoa(`provider:${SECRET}`)}` })).status).toBe(200);
  await app.runJobs();
  expect(await pitches()).toMatchObject([{ url: LINK }]);
  expect(await app.mailTo(artist.email)).toHaveLength(1);
});

it('takes nothing without the secret, or when none is set', async () => {
  const { artist, addresses, pitches } = await mailedArtist(app);
  const raw = rawMail({ From: artist.email, To: addresses.brief, text: LINK });
  for (const headers of [{}, { Authorization: 'Bearer wrong' }, { cookie: artist.cookie }]) {
    expect((await post(raw, {}, headers)).status).toBe(401);
  }
  app.deps.config.INBOUND_HTTP_SECRET = undefined;
  expect((await post(raw, {}, {})).status).toBe(401);
  app.deps.config.INBOUND_HTTP_SECRET = SECRET;
  await app.runJobs();
  expect(await pitches()).toEqual([]);
});

it('names the cause when it refuses', async () => {
  const refusal = async (...request) => (await post(...request)).json();
  const asJson = { Authorization: `Bearer ${SECRET}`, 'Content-Type': 'application/json' };
  expect(await refusal(rawMail({ To: 'sam@example.com' }))).toMatchObject({
    status: 404,
    message: expect.stringMatching(/no such address/),
  });
  expect(await refusal(Buffer.alloc(2 ** 20 + 1))).toMatchObject({
    status: 413,
    message: expect.stringMatching(/1 MB/),
  });
  expect(await refusal('')).toMatchObject({ status: 400, message: expect.stringMatching(/empty/) });
  expect(await refusal(rawMail(), { ip: 'somewhere' })).toMatchObject({
    status: 400,
    message: expect.stringMatching(/"ip"/),
  });
  expect(await refusal('{}', {}, asJson)).toMatchObject({ status: 400, message: expect.stringMatching(/raw message/) });
});
