import PostalMime from 'postal-mime';
import { afterAll, beforeEach } from 'vitest';
import { sweepDigests } from '#core/digests';
import { after, DAY, MINUTE } from '#core/platform/time';
import { useApp } from './app.ts';
import { publishBrief } from './factories/briefs.ts';
import { matchByHand, runJobsButMatching } from './factories/digests.ts';
import { createSupervisor } from './factories/trust.ts';
import { startSink } from './smtp-sink.ts';

/** An app with the usual gathering delay that sends to a sink. Each test starts at noon UTC on a Monday, with no briefs. */
export async function useDigestScene() {
  const received = [];
  const sink = await startSink((message) => received.push(message));
  const app = useApp({ settings: { SMTP_URL: `smtp://127.0.0.1:${sink.port}`, DIGEST_GATHER_SECONDS: '300' } });
  afterAll(() => sink.stop());

  const supervisor = {};
  beforeEach(async () => {
    sink.script = {};
    app.travelTo('2031-03-03T12:00:00Z');
    await app.deps.db.deleteFrom('briefs').execute();
    Object.assign(supervisor, await createSupervisor(app));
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

  return { app, sink, received, supervisor, digestsTo, claimAfter, sendAfter, offer, inDays };
}
