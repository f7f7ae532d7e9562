import { expect, it } from 'vitest';
import { expectAccessible, PHONE, screenshot, useBrowserApp } from '#test/browser';
import { mailedArtist, useInboundSmtp } from '#test/factories/inbound';

const app = useBrowserApp();
useInboundSmtp(app);

const TWO_BRIEFS = [{}, { title: 'Tense strings for a heist trailer that builds to a hard stop' }];
const LINK = 'https://files.example/scl/fi/0a1b2c3d4e5f6g7h8i9j0/First-Light_mix4.wav?rlkey=k9j8h7g6f5d4s3a2';

it('sends a trial reply through SMTP, and pitches it with one tap from the question that follows', async () => {
  const { artist, briefs, pitches } = await mailedArtist(app, TWO_BRIEFS);
  const page = await app.open('/try-a-reply');
  await page.getByLabel('To', { exact: true }).selectOption('');
  await page.getByLabel('Reply', { exact: true }).fill(`Hope it fits.\n${LINK}`);
  await page.getByRole('button', { name: 'Send the reply' }).click();
  await page.getByText('The SMTP server took your reply').waitFor();
  await expectAccessible(page);
  await screenshot(page, 'try-a-reply');

  await app.runJobs();
  const [question] = await app.mailTo(artist.email);
  await page.setViewportSize(PHONE);
  await page.goto(/Tense strings.*\s+(http\S+)/.exec(question.text)[1]);
  await expectAccessible(page);
  await screenshot(page, 'which-brief');
  expect(await pitches()).toEqual([]);
  await page.getByRole('button', { name: /Pitch to “Tense strings/ }).click();
  await page.getByText('Your pitch was received.').waitFor();
  await screenshot(page, 'reply-pitched');
  expect(await pitches()).toMatchObject([{ briefId: briefs[1].id, url: LINK, note: 'Hope it fits.' }]);
});

it('confirms a held reply, then gives each link its own brief', async () => {
  const { addresses, briefs, reply, pitches, questionToken } = await mailedArtist(app, TWO_BRIEFS);
  const links = [`${LINK}1`, `${LINK}2`];
  await reply(`Two from us.\n${links.join('\n')}`, { to: addresses.digest, from: 'manager@example.net' });
  const page = await app.open(`/replies/${await questionToken()}`, { viewport: PHONE });
  await expectAccessible(page);
  await screenshot(page, 'held-reply');
  await page.getByRole('button', { name: 'Yes, pitch it' }).click();
  await page.getByText('Choose for each link').click();
  for (const [at, link] of links.entries())
    await page.getByLabel(link).selectOption({ label: briefs[at].content.title });
  await expectAccessible(page);
  await screenshot(page, 'brief-for-each');
  await page.getByRole('button', { name: 'Pitch these links' }).click();
  await page.getByRole('link', { name: 'See your pitches' }).waitFor();
  expect(await pitches()).toMatchObject(briefs.map(({ id }) => ({ briefId: id })));
});
