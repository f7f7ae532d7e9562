import { expect, test } from 'vitest';
import { PHONE, useBrowserApp } from './browser.ts';
import { createOperator, freshAddress } from './factories/accounts.ts';
import { sendBySmtp } from './factories/inbound.ts';
import { rawMail } from './factories/raw-mail.ts';

const app = useBrowserApp({ settings: { DIGEST_GATHER_SECONDS: '0', PITCH_UNDO_SECONDS: '1' } });

const TITLE = 'Warm folk for a bakery ad';
const BY_MAIL = 'https://music.example.com/kitchen-light?secret=abc';
const BY_PAGE = 'https://music.example.com/second-breakfast';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function signUp(role, teamLabel, teamName, options = {}) {
  const email = freshAddress();
  const page = await app.open('/', options);
  await page.getByRole('link', { name: role }).click();
  await page.getByLabel('Email address').fill(email);
  await press(page, 'Email me a code');
  await page.getByLabel('Code').fill(/\d{6}/.exec((await app.waitForMail(email)).subject)[0]);
  await page.keyboard.press('Enter');
  await page.getByLabel(teamLabel).fill(teamName);
  await press(page, 'Continue');
  await page.getByText('Three things to do next').waitFor();
  return { email, page };
}

async function anArtistWithOneTrack(genre, mood) {
  const { email, page } = await signUp('I have music', 'Artist or label name', `The ${genre} Examples`, {
    viewport: PHONE,
  });
  await page.goto('/catalogue/new');
  await page.getByLabel('Title').fill('Kitchen Light');
  for (const [label, tag] of Object.entries({ Genres: genre, Moods: mood })) {
    await page.getByLabel(label, { exact: true }).fill(tag);
    await page.keyboard.press('Enter');
  }
  await press(page, 'Add track');
  await page.waitForURL('**/catalogue');
  await page.goto('/settings/mail');
  await press(page, 'Send me digests');
  await page.getByRole('button', { name: 'Pause for 2 weeks' }).waitFor();
  return { email, page };
}

async function aVerifiedSupervisor() {
  const { page } = await signUp('I need music', 'Company or team name', 'Example Pictures');
  await page.goto('/supervisor/profile');
  await page.getByLabel('Your name').fill('Avery Example');
  await page.getByLabel('Website').fill('https://pictures.example');
  await page.getByLabel('Credits').fill('An invented cooking series.');
  await press(page, 'Send for review');
  await page.getByText('Waiting for the operator').waitFor();

  const queue = await app.open('/operator', { as: await createOperator(app) });
  await queue.getByLabel('who they are').check();
  await press(queue, 'Approve');
  await queue.getByText('Nothing is waiting').waitFor();
  return page;
}

async function publish(page) {
  await page.goto('/briefs/new');
  await page.getByLabel('The music you need').fill('Warm folk, no ukulele. $3,000 all-in.');
  await page.getByText('Artists read: USD 3,000 all-in').waitFor();
  await page.getByLabel('Title', { exact: true }).fill(TITLE);
  await page.getByLabel('Project type').selectOption('Ad');
  await page
    .getByLabel('Deadline', { exact: true })
    .fill(new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 16));
  await press(page, 'Review and publish');
  await press(page, 'Publish');
  await page.getByRole('link', { name: 'Review pitches' }).click();
}

test('a brief becomes a digest, a reply becomes a pitch, and the artist hears the outcome', {
  timeout: 240_000,
}, async () => {
  await app.startWorker();
  const artist = await anArtistWithOneTrack('folk', 'warm');
  const bystander = await anArtistWithOneTrack('techno', 'dark');
  const desk = await aVerifiedSupervisor();
  await publish(desk);

  const digest = await app.waitForMail(artist.email, (mail) => mail.header('List-Unsubscribe-Post'));
  for (const words of [TITLE, 'Avery Example', 'USD 3,000', 'Kitchen Light']) {
    expect(digest.text).toContain(words);
    expect(digest.html).toContain(words);
  }

  const to = decodeURIComponent(/href="mailto:(reply[^"?]+)/.exec(digest.html)[1]);
  const raw = rawMail({ From: artist.email, text: `This one fits: ${BY_MAIL}` });
  await sendBySmtp(app.deps.config.INBOUND_SMTP_PORT, { from: artist.email, to, raw });
  await app.waitForMail(artist.email, (mail) => mail.text.includes(BY_MAIL));

  const signedOut = await app.open(/http:\S+\/p\/\w+/.exec(digest.text)[0], { viewport: PHONE });
  await signedOut
    .getByLabel(/link to/i)
    .last()
    .fill(BY_PAGE);
  await press(signedOut, 'Pitch this link');
  await app.waitForMail(artist.email, (mail) => mail.text.includes(BY_PAGE));

  await desk.getByRole('button', { name: 'kitchen-light' }).click();
  await desk.getByText('This one fits').first().waitFor();
  await press(desk, 'Shortlist');
  await desk.getByRole('button', { name: 'second-breakfast' }).click();
  await press(desk, 'Pass');

  await app.waitForMail(
    artist.email,
    (mail) => /shortlist/i.test(mail.subject + mail.text) && /not an offer/i.test(mail.text),
  );
  await artist.page.goto('/pitches');
  await artist.page.getByText('Shortlisted', { exact: true }).first().waitFor();
  expect((await app.mailTo(bystander.email)).map((mail) => mail.subject)).toEqual([
    expect.stringContaining('Faircue code'),
  ]);
});
