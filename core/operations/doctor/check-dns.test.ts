import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { checkDns } from './check-dns.ts';

function keyPair(modulusLength) {
  const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength });
  const record = `v=DKIM1; k=rsa; p=${publicKey.export({ type: 'spki', format: 'der' }).toString('base64')}`;
  return { pem: privateKey.export({ type: 'pkcs8', format: 'pem' }), record };
}

const [ours, short] = [keyPair(2048), keyPair(1024)];
const [DKIM, SPF, DMARC] = ['k1._domainkey.mail.example.org', 'reply.example.org', '_dmarc.mail.example.org'];
const CONFIG = {
  MAIL_FROM: 'briefs@mail.example.org',
  REPLY_DOMAIN: 'reply.example.org',
  DKIM_SELECTOR: 'k1',
  DKIM_PRIVATE_KEY: ours.pem,
};
const ZONE = {
  [DKIM]: [ours.record],
  [SPF]: ['site-verification=1', 'v=spf1 include:relay.example.net ~all'],
  [DMARC]: ['v=DMARC1; p=reject'],
  'MX reply.example.org': [{ exchange: 'in.example.org', priority: 10 }],
};

async function findings(changes = {}, config = {}) {
  async function lookUp(name) {
    const answer = { ...ZONE, ...changes }[name] ?? 'ENOTFOUND';
    if (typeof answer === 'string') throw Object.assign(new Error(`query ${answer}`), { code: answer });
    return answer;
  }
  const resolver = {
    resolveTxt: async (name) => (await lookUp(name)).map((text) => text.match(/.{1,255}/g)),
    resolveMx: (name) => lookUp(`MX ${name}`),
  };
  return (await checkDns({ ...CONFIG, ...config }, resolver)).filter(({ level }) => level !== 'ok');
}

test('a zone that is in order passes, though DNS cuts the key into pieces', async () => {
  expect(await findings()).toEqual([]);
});

test('a missing DKIM record is answered with the record to publish', async () => {
  expect(await findings({ [DKIM]: null })).toMatchObject([
    { fix: `Publish one TXT record at ${DKIM}: ${ours.record}` },
  ]);
});

test.each([
  ['another key', { [DKIM]: [short.record] }, 'DKIM', 'fault', /does not belong/],
  ['a revoked key', { [DKIM]: ['v=DKIM1; p='] }, 'DKIM', 'fault', /does not belong/],
  ['no SPF record', { [SPF]: 'ENODATA' }, 'SPF', 'fault', /no SPF record/],
  ['two SPF records', { [SPF]: ['v=spf1 mx -all', 'v=spf1 a -all'] }, 'SPF', 'fault', /more than one/],
  ['SPF that allows anyone', { [SPF]: ['v=spf1 mx +all'] }, 'SPF', 'fault', /anyone/],
  ['SPF that allows nobody', { [SPF]: ['v=spf1 -all'] }, 'SPF', 'fault', /no server/],
  ['no DMARC record', { [DMARC]: null }, 'DMARC', 'fault', /no DMARC record/],
  ['DMARC that only watches', { [DMARC]: ['v=DMARC1; p=none'] }, 'DMARC', 'warning', /forged/],
  ['DMARC without a policy', { [DMARC]: ['v=DMARC1; pct=100'] }, 'DMARC', 'fault', /no valid policy/],
  ['no MX record', { 'MX reply.example.org': null }, 'MX', 'fault', /replies and bounces are lost/],
  ['a null MX record', { 'MX reply.example.org': [{ exchange: '', priority: 0 }] }, 'MX', 'fault', /no MX/],
  ['a look-up that times out', { [DMARC]: 'ETIMEOUT' }, 'DMARC', 'fault', /ETIMEOUT/],
])('%s is reported, and nothing else', async (_name, changes, subject, level, detail) => {
  expect(await findings(changes)).toEqual([
    { subject, level, detail: expect.stringMatching(detail), fix: expect.any(String) },
  ]);
});

test("a subdomain takes its organisation's DMARC policy for subdomains", async () => {
  const inherited = (record) => findings({ [DMARC]: null, '_dmarc.example.org': [record] });
  expect(await inherited('v=DMARC1; p=quarantine')).toEqual([]);
  expect(await inherited('v=DMARC1; p=reject; sp=none')).toMatchObject([{ level: 'warning' }]);
});

test('SPF is checked where the return path is', async () => {
  const [finding] = await findings({}, { MAIL_ENVELOPE_FROM: 'bounces@relay.example.org' });
  expect(finding.detail).toContain('relay.example.org');
});

test('a short key and no key are warnings', async () => {
  expect(await findings({ [DKIM]: [short.record] }, { DKIM_PRIVATE_KEY: short.pem })).toMatchObject([
    { level: 'warning', detail: 'The key has only 1024 bits.' },
  ]);
  expect(await findings({}, { DKIM_PRIVATE_KEY: undefined })).toMatchObject([{ subject: 'DKIM', level: 'warning' }]);
});
