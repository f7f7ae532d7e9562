import { createTransport } from 'nodemailer';
import { afterAll, beforeAll } from 'vitest';
import { inboundAddress } from '#core/mail';
import { startInboundSmtp } from '#worker/inbound-smtp';
import { publishBrief } from './briefs.ts';
import { createSubscriber, recordDigest } from './digests.ts';
import { rawMail } from './raw-mail.ts';
import { createSupervisor } from './trust.ts';

/** Runs the inbound SMTP server for a test file that starts no worker. */
export function useInboundSmtp(app) {
  let server = null;
  beforeAll(async () => {
    server = await startInboundSmtp(app.deps);
  });
  afterAll(() => server?.stop());
}

/** Hands a message to the inbound SMTP server. An empty `from` is the null sender. */
export function sendBySmtp(port, { from, to, raw }) {
  const transport = createTransport({
    host: '127.0.0.1',
    port,
    name: 'mx.example.com',
    tls: { rejectUnauthorized: false },
  });
  return transport.sendMail({ envelope: { from, to }, raw });
}

/** An artist who was sent one digest, with a brief for each of `contents`, and the means to answer it. */
export async function mailedArtist(app, contents = [{}]) {
  const [supervisor, artist] = [await createSupervisor(app), await createSubscriber(app)];
  const briefs = [];
  for (const content of contents) briefs.push(await publishBrief(app, supervisor, { audience: 'anyone', ...content }));
  const deliveries = await recordDigest(app, artist, briefs, briefs.map((brief) => brief.content.title).join('\n'));
  const { config, db } = app.deps;
  const { mailId } = deliveries[0];
  const addresses = {
    brief: inboundAddress(config, 'reply', deliveries[0].id),
    digest: inboundAddress(config, 'digest', mailId),
    bounce: inboundAddress(config, 'bounce', mailId),
  };

  /** Sends a mail to the first brief's address, and runs the jobs that follow. */
  async function reply(text, { from = artist.email, to = addresses.brief, ...mail } = {}) {
    await sendBySmtp(config.INBOUND_SMTP_PORT, { from, to, raw: mail.raw ?? rawMail({ From: from, text, ...mail }) });
    await app.runJobs();
  }

  const pitches = () =>
    db.selectFrom('pitches').selectAll().where('teamId', '=', artist.teamId).orderBy('url').execute();
  const subjects = async () => (await app.mailTo(artist.email)).map((mail) => mail.subject);
  /** The token in the newest mail that asks the artist something. */
  const questionToken = async () =>
    (await app.mailTo(artist.email)).flatMap(({ text }) => /\/replies\/(\w+)/.exec(text)?.[1] ?? []).at(-1);

  return { supervisor, artist, briefs, deliveries, mailId, addresses, reply, pitches, subjects, questionToken };
}
