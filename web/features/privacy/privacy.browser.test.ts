import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { expectAccessible, screenshot, useBrowserApp } from '#test/browser';
import { createArtist } from '#test/factories/accounts';
import { addTrack } from '#test/factories/catalogue';

const app = useBrowserApp();

test('an artist takes a copy of their data, then deletes their account', async () => {
  const artist = await createArtist(app);
  await addTrack(app.deps, artist.teamId, { title: 'Flour Dust' });
  const page = await app.open('/settings/privacy', { as: artist });
  await expectAccessible(page);
  await screenshot(page, 'privacy');

  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download your data').click()]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8')).tracks).toMatchObject([{ title: 'Flour Dust' }]);

  await page.getByRole('button', { name: 'Delete my account' }).click();
  await page.getByLabel('Type your email address').fill(artist.email);
  await page.getByRole('button', { name: 'Delete it for good' }).click();
  await page.waitForURL('/');
  expect(await artist.api.accounts.me()).toEqual({ me: null });
});
