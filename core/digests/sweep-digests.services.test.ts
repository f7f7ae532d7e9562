import PostalMime from 'postal-mime';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { adjustPreferences } from '#core/catalogue';
import { briefCode } from '#core/contract/brief-words';
import { readInboundAddress, suppress } from '#core/mail';
import { after, DAY, HOUR, MINUTE } from '#core/platform/time';
import { useApp } from '#test/app';
import { createArtist, createTeammate, signedIn } from '#test/factories/accounts';
import { amendBrief, publishBrief } from '#test/factories/briefs';
import { createSubscriber, matchByHand, runJobsButMatching, subscribe } from '#test/factories/digests';
import { createPitch } from '#test/factories/pitches';
import { createSupervisor, suspend } from '#test/factories/trust';
import { startSink } from '#test/smtp-sink';
import { deliveriesOfMail, findDelivery, sweepDigests } from './index.ts';

const received = [];
const sink = await startSink((message) => received.push(message));
const app = useApp({ settings: { SMTP_URL: `smtp://127.0.0.1:${sink.port}`, DIGEST_GATHER_SECONDS: '300' } });
afterAll(() => sink.stop());

let supervisor: Awaited<ReturnType<typeof createSupervisor>>;
beforeAll(async () => {
  supervisor = await createSupervisor(app);
});
beforeEach(async () => {
  sink.script = {};
  // A Monday. Each test has people of its own, and leaves nothing due for the next.
  app.travelTo('2031-03-03T12:00:00Z');
  await app.deps.db.deleteFrom('briefs').execute();
  supervisor = await signedIn(app, supervisor.userId);
});

const digestsTo = ({ email }) =>
  Promise.all(
    received
      .filter(({ to, raw }) => to === email && /^Reply-To:\s.*digest-/ms.test(raw))
      .map(async ({ raw }) => ({ ...(await PostalMime.parse(raw)), raw })),
  );

async function claimAfter(wait = 6 * MINUTE) {
  app.advance(wait);
  await sweepDigests(app.deps);
}

async function sendAfter(wait = 6 * MINUTE) {
  await claimAfter(wait);
  await runJobsButMatching(app);
}

async function offer(artist, overrides = {}, from = supervisor) {
  const brief = await publishBrief(app, from, overrides);
  return { ...brief, track: await matchByHand(app, artist, brief) };
}

const inDays = (days) => after(app.deps.now(), days * DAY).toISOString();
const joinContacts = ({ teamId }, standing = 'normal') =>
  app.deps.db
    .insertInto('contacts')
    .values({ supervisorTeamId: supervisor.teamId, artistTeamId: teamId, joinedAt: app.deps.now(), standing })
    .execute();

describe('a digest', () => {
  test('names the supervisor, fee, terms, local deadline, tracks and reasons, and the ways to pitch', async () => {
    const artist = await createSubscriber(app, { timeZone: 'Asia/Tokyo' });
    const brief = await offer(artist, { deadline: '2031-03-07T17:00:00Z', rights: { term: '1 year' } });
    await sendAfter();

    const [{ subject, text, html, replyTo }] = await digestsTo(artist);
    expect(subject).toBe('Brief: Warm folk for a bakery ad (USD 3,000 all-in)');
    for (const words of [
      'Morgan Sample',
      'Example Pictures',
      'Term: 1 year',
      'Not stated: territory, media, exclusivity, ownership',
      'Deadline: Sat 8 Mar 2031, 02:00 Tokyo time',
      '“Flour on the Sill”: warm, folk',
      'Nobody has listened yet',
      'Faircue is free',
      `/report?brief=${brief.id}`,
      briefCode(brief.id),
    ]) {
      expect(text).toContain(words);
    }
    expect(html + text).not.toContain(brief.track.url);
    expect(html).not.toContain('<img');

    const { id } = readInboundAddress(app.deps.config, /href="mailto:([^"?]+)/.exec(html)[1]);
    const delivery = await findDelivery(app.deps, id);
    expect(delivery).toMatchObject({ briefId: brief.id, teamId: artist.teamId, email: artist.email });
    const mail = readInboundAddress(app.deps.config, replyTo[0].address);
    expect(await deliveriesOfMail(app.deps, mail.id)).toEqual([delivery]);
  });

  test("keeps a confidential name out, and shows people's markup as text", async () => {
    const artist = await createSubscriber(app);
    await offer(artist, { title: 'Folk <b>now</b>', projectName: 'Project Marzipan', confidential: true });
    await sendAfter();
    const [{ html, text }] = await digestsTo(artist);
    expect(html + text).not.toContain('Marzipan');
    expect(html).toContain('Folk &lt;b&gt;now&lt;/b&gt;');
  });

  test('gathers briefs for a few minutes, then goes once, however many sweeps run', async () => {
    const artist = await createSubscriber(app);
    await offer(artist);
    await sendAfter(2 * MINUTE);
    await offer(artist, { title: 'Second brief' });
    app.advance(4 * MINUTE);
    await Promise.all([sweepDigests(app.deps), sweepDigests(app.deps), sweepDigests(app.deps)]);
    await sendAfter(HOUR);
    expect((await digestsTo(artist)).map((mail) => mail.subject)).toEqual(['2 briefs match your tracks']);
  });

  test('does not gather when the brief is about to close', async () => {
    const artist = await createSubscriber(app);
    await offer(artist, { deadline: inDays(1 / 24) });
    await sendAfter(0);
    expect(await digestsTo(artist)).toHaveLength(1);
  });

  test('goes to each teammate who asked for it, and to no other', async () => {
    const owner = await createSubscriber(app);
    const [keen, quiet] = [await subscribe(app, await createTeammate(app, owner)), await createTeammate(app, owner)];
    await offer(owner);
    await sendAfter();
    expect(await Promise.all([owner, keen, quiet].map(async (each) => (await digestsTo(each)).length))).toEqual([
      1, 1, 0,
    ]);
  });

  test('is one mail for someone in two teams, and says which team each brief is for', async () => {
    const [agent, other] = [await createSubscriber(app), await createArtist(app, { teamName: 'Second Roster' })];
    await app.deps.db
      .insertInto('memberships')
      .values({ teamId: other.teamId, userId: agent.userId, role: 'member' })
      .execute();
    await offer(agent);
    await offer(other);
    await sendAfter();
    const [mail, ...more] = await digestsTo(agent);
    expect(more).toEqual([]);
    expect(mail.text).toMatch(/for The Placeholders.*for Second Roster/s);
  });

  test.each([
    ['ordinary', 14, 'Warm folk. '],
    ['long, in three-byte letters', 5, '温かい民謡'],
    ['long, and full of escapes', 5, `'"&<>=`],
  ])('stays under 80 KB and loses no brief when they are %s', async (_kind, count, words) => {
    const artist = await createSubscriber(app);
    const fill = (length) => words.repeat(length).slice(0, length);
    const rights = { term: fill(200), territory: fill(200), media: fill(300), exclusivity: fill(200) };
    const codes = [];
    for (let made = 0; made < count; made++) {
      const brief = await offer(artist, {
        title: fill(140),
        description: fill(2000),
        sound: { text: fill(2000) },
        rights,
      });
      codes.push(briefCode(brief.id));
    }
    await sendAfter();
    const mails = await digestsTo(artist);
    expect(mails.length).toBeGreaterThan(1);
    expect(Math.max(...mails.map((mail) => mail.raw.length))).toBeLessThan(80_000);
    expect(mails.flatMap((mail) => mail.text.match(/FC-\w{4}/g)).sort()).toEqual(codes.sort());
  });
});

describe('cadence', () => {
  const daily = { cadence: 'daily', hour: 8, timeZone: 'America/New_York' };

  test('a daily digest waits for its hour in its own time zone', async () => {
    const artist = await createSubscriber(app, daily);
    await offer(artist);
    await sendAfter(58 * MINUTE);
    expect(await digestsTo(artist)).toEqual([]);
    await sendAfter(3 * MINUTE);
    expect(await digestsTo(artist)).toHaveLength(1);
  });

  test('a turn with nothing to say sends nothing, and is not saved up', async () => {
    const artist = await createSubscriber(app, daily);
    await sendAfter(2 * HOUR);
    await offer(artist);
    await sendAfter(HOUR);
    expect(await digestsTo(artist)).toEqual([]);
  });

  test.each([
    ['closes before the turn', 2, true, 1],
    ['would leave under 24 hours', 4.5, true, 1],
    ['would leave over 24 hours', 5.5, true, 0],
    ['closes before the turn, for someone who turned early digests off', 2, false, 0],
  ])('a brief that %s', async (_case, days, sendEarly, early) => {
    const artist = await createSubscriber(app, { cadence: 'weekly', weekday: 5, hour: 12, sendEarly });
    await offer(artist, { deadline: inDays(days) });
    await sendAfter();
    expect(await digestsTo(artist)).toHaveLength(early);
    await sendAfter(4 * DAY);
    expect(await digestsTo(artist)).toHaveLength(days > 4 ? 1 : early);
  });

  test('after a pause come the briefs that are still open', async () => {
    const artist = await createSubscriber(app, { pausedUntil: inDays(3) });
    await offer(artist, { title: 'Gone by then', deadline: inDays(2) });
    await offer(artist, { title: 'Still open' });
    await sendAfter();
    await sendAfter(3 * DAY);
    expect((await digestsTo(artist)).map((mail) => mail.subject)).toEqual([expect.stringContaining('Still open')]);
  });
});

describe('a queued digest is cancelled, and not claimed again,', () => {
  const db = () => app.deps.db;
  test.each([
    ['on unsubscribing', ({ artist }) => artist.api.digests.save({ subscribed: false })],
    ['on pausing', ({ artist }) => artist.api.digests.save({ subscribed: true, pausedUntil: inDays(7) })],
    ['when the brief is withdrawn', ({ from, brief }) => from.api.briefs.withdraw({ briefId: brief.id })],
    ['when the brief is closed', ({ from, brief }) => from.api.briefs.close({ briefId: brief.id })],
    ['when the deadline passes', () => app.advance(6 * DAY)],
    ['when the supervisor is suspended', ({ from }) => suspend(app, from)],
    ['when the brief becomes unpaid', ({ from, brief }) => amendBrief(app, from, brief, { fee: { kind: 'unpaid' } })],
    ['when the track is deleted', ({ brief }) => db().deleteFrom('tracks').where('id', '=', brief.track.id).execute()],
    [
      'on leaving the team',
      ({ artist }) => db().deleteFrom('memberships').where('userId', '=', artist.userId).execute(),
    ],
    ['when the team pitches', ({ artist, brief }) => createPitch(app, { artist, brief })],
    ['when the brief is full', ({ brief }) => createPitch(app, { brief })],
    ['when the address is suppressed', ({ artist }) => suppress(app.deps, artist.email, 'complaint')],
  ])('%s', async (when, change) => {
    const [artist, from] = [await createSubscriber(app), await createSupervisor(app)];
    const brief = await offer(artist, { audience: 'anyone', pitchesInAll: when.includes('full') ? 1 : null }, from);
    await claimAfter();
    await change({ artist, from, brief });
    await runJobsButMatching(app);
    await sendAfter();

    expect(await digestsTo(artist)).toEqual([]);
    const mails = await db()
      .selectFrom('mails')
      .select('state')
      .where('address', '=', artist.email)
      .where('kind', '=', 'digest')
      .execute();
    expect(mails).toEqual([{ state: expect.stringMatching(/cancelled|suppressed/) }]);
  });
});

test('a queued digest shows an amendment, and drops only the brief that was withdrawn', async () => {
  const artist = await createSubscriber(app);
  const [amended, withdrawn] = [await offer(artist), await offer(artist, { title: 'Withdrawn' })];
  await claimAfter();
  await amendBrief(app, supervisor, amended, { title: 'New title' });
  await supervisor.api.briefs.withdraw({ briefId: withdrawn.id });
  await runJobsButMatching(app);
  expect(received.filter(({ to }) => to === artist.email)).toHaveLength(1);
  expect((await digestsTo(artist))[0].subject).toContain('Brief: New title');
});

test('a digest queued for an old address goes to the new one instead', async () => {
  const artist = await createSubscriber(app);
  await offer(artist);
  await claimAfter();
  const email = `new-${artist.email}`;
  await app.deps.db.updateTable('users').set({ email }).where('id', '=', artist.userId).execute();
  await runJobsButMatching(app);
  await sendAfter();
  expect([(await digestsTo(artist)).length, (await digestsTo({ email })).length]).toEqual([0, 1]);
});

test('the briefs of a digest that may not have arrived go into the next, five times at most', async () => {
  const artist = await createSubscriber(app);
  await offer(artist);
  sink.script.end = () => 'drop';
  for (let round = 0; round < 7; round++) await sendAfter();
  const mails = await digestsTo(artist);
  expect(new Set(mails.map((mail) => mail.messageId)).size).toBe(5);
  const { id } = readInboundAddress(app.deps.config, /href="mailto:([^"?]+)/.exec(mails[0].html)[1]);
  expect(await findDelivery(app.deps, id)).not.toBeNull();
});

describe('an invitation', () => {
  const invite = async (overrides = {}) => {
    const brief = await publishBrief(app, supervisor, { audience: 'invited', ...overrides });
    await app.deps.db.updateTable('invitations').set({ createdAt: app.deps.now() }).execute();
    return brief;
  };

  test('needs no catalogue, and is labelled as one', async () => {
    const artist = await createSubscriber(app);
    await joinContacts(artist);
    await invite();
    await sendAfter();
    const [{ subject, text }] = await digestsTo(artist);
    expect(subject).toMatch(/^Invitation: /);
    expect(text).toContain('because you joined their contact list');
    expect(text).not.toMatch(/\bmatch/);
  });

  test.each([{ joinedAt: null }, { standing: 'blocked' }])('is dropped once the contact has %o', async (change) => {
    const artist = await createSubscriber(app);
    await joinContacts(artist);
    await invite();
    await app.deps.db.updateTable('contacts').set(change).where('artistTeamId', '=', artist.teamId).execute();
    await sendAfter();
    expect(await digestsTo(artist)).toEqual([]);
  });

  const perSide = { kind: 'paid', min: 500, max: 1000, currency: 'USD', basis: 'per-side' };
  test.each([
    [{ fee: { kind: 'unpaid' } }, {}, { acceptsUnpaid: true }, '!! Unpaid'],
    [{ rights: { ownershipTransfers: true } }, {}, { acceptsRightsTransfer: true }, '!! Rights transfer'],
    [{ category: 'gambling' }, { excludedCategories: ['gambling'] }, { excludedCategories: ['alcohol'] }, 'Gambling'],
    [{ fee: perSide }, { feeFloor: 2001 }, { feeFloor: 2000 }, 'USD 1,000–2,000 all-in'],
  ])('to %j reaches only a team whose wishes allow it', async (overrides, refusing, allowing, words) => {
    const [unwilling, willing] = [await createSubscriber(app), await createSubscriber(app)];
    await adjustPreferences(app.deps, unwilling.teamId, () => refusing);
    await adjustPreferences(app.deps, willing.teamId, () => allowing);
    await Promise.all([joinContacts(unwilling), joinContacts(willing)]);
    await invite(overrides);
    await sendAfter();
    expect(await digestsTo(unwilling)).toEqual([]);
    expect((await digestsTo(willing))[0].text).toContain(words);
  });
});

describe('unsubscribing', () => {
  test('takes one POST to the address in the header, and no GET or HEAD', async () => {
    const artist = await createSubscriber(app);
    await offer(artist);
    await sendAfter();
    const url = /^List-Unsubscribe: <(.+)>/m.exec((await digestsTo(artist))[0].raw)[1];
    const isSubscribed = async () => (await artist.api.digests.settings()).subscription.subscribed;

    for (const address of [url, url.replace('/unsubscribe', '/api/unsubscribe')]) {
      for (const method of ['GET', 'HEAD']) await app.fetch(address, { method });
    }
    expect(await isSubscribed()).toBe(true);

    const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
    const post = (to) => app.fetch(to, { method: 'POST', body, headers: { Origin: 'https://webmail.example' } });
    expect((await post(`${url.slice(0, -2)}zz`)).status).toBe(404);
    expect([(await post(url)).status, (await post(url)).status]).toEqual([200, 200]);
    expect(await isSubscribed()).toBe(false);
  });
});
