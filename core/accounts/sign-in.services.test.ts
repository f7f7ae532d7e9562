import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '#core/platform/time';
import { useApp } from '#test/app';
import { createUser, freshAddress } from '#test/factories/accounts';

const app = useApp();

async function mailedCode(email) {
  await app.client().accounts.requestCode({ email });
  await app.runJobs();
  return /\d{6}/.exec((await app.mailTo(email.toLowerCase())).at(-1).subject)[0];
}

const post = (path, body) =>
  app.fetch(path, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });
const wrong = (code) => String((Number(code) + 1) % 1e6).padStart(6, '0');

test('a mailed code makes an account and opens a session', async () => {
  const email = freshAddress('New');
  const code = await mailedCode(email);
  const response = await post('/api/sign-in', { email, code: `${code.slice(0, 3)} ${code.slice(3)}` });

  const cookie = response.headers.get('set-cookie');
  expect(cookie).toMatch(/HttpOnly; SameSite=Lax/);
  const { me } = await app.client({ cookie: cookie.split(';')[0] }).accounts.me();
  expect(me).toMatchObject({ email: email.toLowerCase(), isOperator: false, teams: [] });
});

test('a code is stored and logged nowhere', async () => {
  const code = await mailedCode(freshAddress());
  const { rows } = await sql`select mails::text as row from mails union all select outbox::text from outbox`.execute(
    app.deps.db,
  );
  expect(rows.length).toBeGreaterThan(0);
  expect([...rows.map(({ row }) => row), ...app.logs].join('\n')).not.toMatch(new RegExp(`(?<![\\w.])${code}\\b`));
});

test('a code works once, even when sent twice at the same moment', async () => {
  const email = freshAddress();
  const code = await mailedCode(email);
  const answers = await Promise.all([1, 2, 3].map(() => post('/api/sign-in', { email, code })));
  expect(answers.map((answer) => answer.status).sort()).toEqual([200, 400, 400]);
});

test('five wrong guesses spend a code', async () => {
  const email = freshAddress();
  const code = await mailedCode(email);
  await Promise.all(Array.from({ length: 5 }, () => post('/api/sign-in', { email, code: wrong(code) })));
  await expect(app.client().accounts.signIn({ email, code })).rejects.toThrow('wrong or has expired');
});

test('a code is for one address and a quarter of an hour', async () => {
  const email = freshAddress();
  const code = await mailedCode(email);
  await expect(app.client().accounts.signIn({ email: freshAddress(), code })).rejects.toThrow('wrong or has expired');
  app.advance(16 * MINUTE);
  await expect(app.client().accounts.signIn({ email, code })).rejects.toThrow('wrong or has expired');
});

test('asking for codes is throttled in the same way with or without an account', async () => {
  for (const email of [(await createUser(app)).email, freshAddress()]) {
    const statuses = [];
    for (let ask = 0; ask < 7; ask++) statuses.push((await post('/api/sign-in/code', { email })).status);
    expect(statuses).toEqual([200, 200, 200, 200, 200, 200, 429]);
  }
});

test('moving to a new address takes a code sent there', async () => {
  const person = await createUser(app);
  const email = freshAddress();
  const code = await mailedCode(email);
  await expect(person.api.accounts.changeEmail({ email, code: wrong(code) })).rejects.toThrow('wrong');
  await person.api.accounts.changeEmail({ email, code });
  expect((await person.api.accounts.me()).me.email).toBe(email);
});

test('a session ends on signing out, or after 30 days', async () => {
  const [leaver, sleeper] = [await createUser(app), await createUser(app)];
  await leaver.api.accounts.signOut({});
  expect((await leaver.api.accounts.me()).me).toBeNull();
  expect((await sleeper.api.accounts.me()).me).not.toBeNull();
  app.advance(31 * DAY);
  expect((await sleeper.api.accounts.me()).me).toBeNull();
});
