import { describe, expect, test } from 'vitest';
import { readInboundAddress } from '#core/mail';
import { DAY, HOUR, MINUTE } from '#core/platform/time';
import { useDigestScene } from '#test/digest-scene';
import { createSubscriber } from '#test/factories/digests';
import { findDelivery } from './index.ts';

const { app, sink, digestsTo, sendAfter, offer, inDays } = await useDigestScene();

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
