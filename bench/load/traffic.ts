import { setTimeout as sleep } from 'node:timers/promises';
import { createTransport } from 'nodemailer';
import { findSentMail, inboundAddress } from '#core/mail';
import { signToken } from '#core/platform/tokens';
import { seededChance } from '../support/measure.ts';
import { type Installation, PITCHED } from './installation.ts';
import { draftBrief, type Recipient, type Supervisor, soundWriter } from './people.ts';

export type Traffic = ReturnType<typeof traffic>;

/** What artists and supervisors do to one installation, and the record of how it went. */
export function traffic(site: Installation, supervisors: Supervisor[], recipients: Recipient[]) {
  const { next, pick } = seededChance(7);
  const writeSound = soundWriter(site, 11);
  const { config } = site.deps;
  const visitor = site.client();
  const record = {
    milliseconds: new Map<string, number[]>(),
    failures: [] as string[],
    /** Links that were acknowledged, by the API or with an SMTP 250. */
    acknowledged: [] as string[],
    publishedAt: new Map<string, number>(),
  };

  async function timed<T>(route: string, request: () => Promise<T>): Promise<T> {
    const started = performance.now();
    const answer = await request();
    record.milliseconds.set(route, [...(record.milliseconds.get(route) ?? []), performance.now() - started]);
    return answer;
  }

  /** A step that is one request, by a random artist or supervisor. */
  const by =
    <Person>(people: Person[]) =>
    (weight: number, route: string, request: (person: Person) => Promise<unknown>) =>
      Array(weight).fill(() => timed(route, () => request(pick(people))));
  const [artist, supervisor] = [by(recipients), by(supervisors)];
  const tokenOf = ({ id }: Recipient) => signToken(config, 'pitch', id);

  /** Each delivery is pitched to once, so that no pitch meets a limit and every one must arrive. */
  let pitches = 0;
  const pitch = (weight: number, send: (recipient: Recipient, url: string) => Promise<unknown>) =>
    Array(weight).fill(async () => {
      const [recipient, url] = [recipients[pitches], `${PITCHED}${pitches++}`];
      if (!recipient) throw new Error('too few deliveries for so many pitches');
      await send(recipient, url);
      record.acknowledged.push(url);
    });

  async function replyByMail({ id, mailId, address }: Recipient, url: string) {
    const quote = (await findSentMail(site.deps, mailId))?.text?.replace(/^/gm, '> ');
    const transport = createTransport({ host: '127.0.0.1', port: pick(site.smtpPorts), name: 'mx.example.com' });
    const mail = { from: address, to: inboundAddress(config, 'reply', id), text: `Try this one: ${url}\n\n${quote}` };
    await timed('reply by SMTP', () => transport.sendMail(mail));
  }

  async function review() {
    const { api, briefIds } = pick(supervisors);
    const briefId = pick(briefIds);
    const listed = await timed('review.pitches', () => api.review.pitches({ briefId }));
    const waiting = listed.pitches?.find(({ state }) => state === 'received');
    if (!waiting) return;
    await timed('review.pitch', () => api.review.pitch({ pitchId: waiting.id }));
    const decided = [{ id: waiting.id, seen: waiting.state }];
    await timed('review.decide', () => api.review.decide({ briefId, pitches: decided, decision: 'shortlisted' }));
  }

  async function preview() {
    const { api, teamId } = pick(supervisors);
    const { sound } = await timed('matching.read', () => api.matching.read({ text: writeSound() }));
    await timed('matching.preview', () => api.matching.preview({ teamId, sound }));
  }

  async function publish() {
    const author = pick(supervisors);
    const draft = await draftBrief(author, writeSound());
    const started = performance.now();
    await timed('briefs.publish', () => author.api.briefs.publish(draft));
    record.publishedAt.set(draft.briefId, started);
  }

  const steps: (() => Promise<unknown>)[] = [
    ...artist(6, 'accounts.me', ({ api }) => api.accounts.me()),
    ...artist(12, 'matching.openBriefs', ({ api, teamId }) => api.matching.openBriefs({ teamId })),
    ...artist(8, 'pitches.brief', ({ api, teamId, briefId }) => api.pitches.brief({ teamId, briefId })),
    ...artist(8, 'pitches.briefByLink', (person) => visitor.pitches.briefByLink({ token: tokenOf(person) })),
    ...artist(6, 'pitches.list', ({ api, teamId }) => api.pitches.list({ teamId })),
    ...artist(8, 'catalogue.tracks', ({ api, teamId }) => api.catalogue.tracks({ teamId })),
    ...artist(4, 'matching.advice', ({ api, teamId }) => api.matching.advice({ teamId })),
    ...artist(4, 'matching.suggestTags', ({ api }) =>
      api.matching.suggestTags({ tags: [pick(['folk', 'ambient', 'rock'])] }),
    ),
    ...artist(4, 'catalogue.changeTrack', ({ api, trackId }) =>
      api.catalogue.changeTrack({ trackId, track: { bpm: 60 + Math.floor(next() * 100) } }),
    ),
    ...pitch(5, (person, url) =>
      timed('pitches.submitByLink', () => visitor.pitches.submitByLink({ token: tokenOf(person), url })),
    ),
    ...pitch(5, ({ api, teamId, briefId }, url) =>
      timed('pitches.submit', () => api.pitches.submit({ teamId, briefId, url })),
    ),
    ...pitch(6, replyByMail),
    ...supervisor(5, 'briefs.list', ({ api, teamId }) => api.briefs.list({ teamId })),
    ...supervisor(4, 'briefs.get', ({ api, briefIds }) => api.briefs.get({ briefId: pick(briefIds) })),
    ...Array(9).fill(review),
    ...Array(5).fill(preview),
    publish,
  ];

  /** Steps start on the clock, whether or not earlier ones have ended, so a slow server cannot slow its own load. */
  async function run(seconds: number, stepsPerSecond: number): Promise<void> {
    const [started, running] = [performance.now(), []] as [number, Promise<unknown>[]];
    for (let count = 0; count < seconds * stepsPerSecond; count++) {
      await sleep(Math.max(0, started + (1000 * count) / stepsPerSecond - performance.now()));
      // 37 shares no factor with the number of steps, so this visits each in turn, well mixed.
      const step = steps[(count * 37) % steps.length];
      if (step)
        running.push(
          step().catch((error) => record.failures.push(`${error.status ?? error.responseCode ?? ''} ${error.message}`)),
        );
    }
    await Promise.all(running);
  }

  return { record, run };
}
