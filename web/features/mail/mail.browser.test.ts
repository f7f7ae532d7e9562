import { expect, test } from 'vitest';
import { suppress } from '#core/mail';
import { signToken } from '#core/platform/tokens';
import { expectAccessible, PHONE, screenshot, useBrowserApp } from '#test/browser';
import { createArtist, createOperator, freshAddress } from '#test/factories/accounts';
import { createSubscriber } from '#test/factories/digests';

const app = useBrowserApp();
const saved = async (artist) => (await artist.api.digests.settings()).subscription;

test('an artist asks for a weekly digest, pauses it, and lifts a suppression', async () => {
  const artist = await createArtist(app);
  await suppress(app.deps, artist.email, 'dead-address');
  const page = await app.open('/settings/mail', { as: artist, viewport: PHONE });
  await page.getByLabel('Weekly').check();
  await page.getByLabel('Day', { exact: true }).selectOption('Friday');
  await page.getByLabel('Hour', { exact: true }).selectOption('07:00');

  await page.route('**/api/me/digests', (route) => route.abort(), { times: 1 });
  await page.getByRole('button', { name: 'Send me digests' }).click();
  await page.getByRole('alert').waitFor();
  await page.getByRole('button', { name: 'Send me digests' }).click();
  await page.getByText(/The next goes on Fri.*7:00/).waitFor();
  expect(await saved(artist)).toMatchObject({ cadence: 'weekly', weekday: 5, hour: 7, timeZone: 'Europe/London' });
  await expectAccessible(page);
  await screenshot(page, 'digest-settings');

  await page.getByRole('button', { name: 'Pause for 2 weeks' }).click();
  await page.getByText('Digests are paused').waitFor();
  await page.getByRole('button', { name: 'Mail me again' }).click();
  await page.getByText('We have stopped mailing you').waitFor({ state: 'detached' });
});

test('the unsubscribe link changes nothing until its button is pressed', async () => {
  const artist = await createSubscriber(app);
  const page = await app.open(`/unsubscribe/${signToken(app.deps.config, 'unsubscribe', artist.userId)}`);
  await expectAccessible(page);
  await screenshot(page, 'unsubscribe');
  expect((await saved(artist)).subscribed).toBe(true);
  await page.getByRole('button', { name: 'Unsubscribe' }).click();
  await page.getByText('You are unsubscribed').waitFor();
  expect((await saved(artist)).subscribed).toBe(false);
});

test("anyone can confirm a mail's code, however it is typed, and learns nothing of the recipient", async () => {
  const email = freshAddress();
  await app.client().accounts.requestCode({ email });
  await app.runJobs();
  const [code] = /\w{4}-\w{4}-\w{4}/.exec((await app.mailTo(email))[0].text);
  expect(await app.client().mail.confirm({ code })).toEqual({ sentAt: expect.any(String) });

  const page = await app.open('/confirm');
  for (const [typed, answer] of [
    ['', 'A code has 12 letters and digits'],
    ['0000-0000-0000', 'We know of no mail'],
    [` ${code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o')}.`, 'We sent a mail with this code'],
  ]) {
    await page.getByLabel('The mail’s code').fill(typed);
    await page.keyboard.press('Enter');
    await page.getByText(answer).waitFor();
  }
  await expectAccessible(page);
  await screenshot(page, 'confirm');
});

test('an operator previews every kind of mail, and the digest is accessible on a phone and in the dark', async () => {
  const operator = await createOperator(app);
  const previews = await operator.api.mail.previews();
  expect(new Set(previews.map(({ kind }) => kind)).size).toBe(previews.length);
  for (const { kind, subject, text } of previews) {
    expect(subject, kind).not.toBe('');
    expect(text, kind).not.toMatch(/undefined|\[object|NaN/);
  }

  const page = await app.open('/operator/mail', { as: operator });
  await page.frameLocator('iframe').getByText('Nobody has listened yet').waitFor();
  await expectAccessible(page);
  await screenshot(page, 'mail-previews');
  await page.goto('/api/mail-previews/digest');
  await expectAccessible(page);
  await screenshot(page, 'digest');
});
