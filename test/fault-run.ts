import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { freePort } from '#infra/services/index.ts';
import { openStage, type Stage } from './digest-stage.ts';
import { spawnFaircue } from './faircue-process.ts';
import { openFaultyWorld, type World } from './faulty-world.ts';

export type Fault = 'kill' | 'wipe Redis' | 'crash PostgreSQL';

interface Plan {
  seed: number;
  recipients: number;
  workers: number;
  perSecond: number;
  /** Each wave offers everyone a brief, and suffers these faults while its digests go out. */
  waves: Fault[][];
}

/** Sends digests and takes replies through real workers while things break, and counts what the outside world saw. */
export async function runFaults(plan: Plan) {
  const ports = await Promise.all(Array.from({ length: plan.workers }, () => freePort()));
  const world = await openFaultyWorld(plan.seed, ports);
  const stage = await openStage(plan.recipients, world.smtpPort, {
    MAIL_PER_SECOND: String(plan.perSecond),
    MAIL_RETRY_SECONDS: '1',
    SMTP_TIMEOUT_SECONDS: '3',
    DIGEST_GATHER_SECONDS: '1',
  });
  function start(port: number) {
    const worker = spawnFaircue(['worker'], { ...stage.settings, INBOUND_SMTP_PORT: port });
    return { ...worker, ready: worker.printed('"ready"') };
  }
  const workers = ports.map(start);
  let kills = 0;

  const inflict: Record<Fault, () => Promise<unknown>> = {
    async kill() {
      const index = kills++ % workers.length;
      await workers[index]?.ready;
      await workers[index]?.stop('SIGKILL');
      workers[index] = start(ports[index] ?? 0);
    },
    async 'wipe Redis'() {
      const redis = new Redis(stage.settings.REDIS_URL);
      await redis.flushall().finally(() => redis.disconnect());
    },
    async 'crash PostgreSQL'() {
      // A worker cannot start without the database.
      await Promise.all(workers.map((worker) => worker.ready));
      await stage.services.halt('postgres', 'SIGQUIT');
      await stage.services.start('postgres');
    },
  };

  try {
    await Promise.all(workers.map((worker) => worker.ready));
    for (const [wave, faults] of plan.waves.entries()) {
      await stage.offerBrief(`Wave ${wave} brief`);
      for (const [step, fault] of faults.entries()) {
        const reached = (0.8 * plan.recipients * (step + 1)) / (faults.length + 1);
        await until(() => world.digests.filter(({ waves }) => waves.includes(wave)).length >= reached);
        await inflict[fault]();
      }
    }
    await Promise.all(workers.map((worker) => worker.ready));
    await until(async () => {
      const { missing, lostReplies, unfinished } = await tally(plan, stage, world);
      return missing + lostReplies + unfinished + world.replies.waiting === 0;
    });
    return { kills, ...(await tally(plan, stage, world)) };
  } finally {
    await Promise.all(workers.map((worker) => worker.stop('SIGKILL')));
    await world.close();
    await stage.close();
  }
}

/** Gives up quietly, so that the tally shows what is missing. */
async function until(isDone: () => boolean | Promise<boolean>): Promise<void> {
  for (const end = Date.now() + 240_000; Date.now() < end; ) {
    const started = Date.now();
    if (await isDone()) return;
    await sleep(20 + 10 * (Date.now() - started));
  }
}

async function tally({ recipients, waves }: Plan, { deps: { db } }: Stage, world: World) {
  const [digests, accepted] = [[...world.digests], [...world.replies.accepted]];
  const mails = await db.selectFrom('mails').select(['id', 'state', 'unknowns']).where('kind', '=', 'digest').execute();
  const unknown = new Set(mails.filter((mail) => mail.unknowns > 0).map((mail) => mail.id));
  const pitches = Map.groupBy(await db.selectFrom('pitches').select('url').execute(), (pitch) => pitch.url);
  const suppressed = await db.selectFrom('suppressions').select('address').execute();

  const copies = Map.groupBy(
    digests.flatMap(({ to, mailId, waves }) => waves.map((wave) => ({ match: `${to} ${wave}`, mailId }))),
    (copy) => copy.match,
  );
  const repeated = [...copies.values()].flatMap((each) => each.slice(0, -1));
  const owed = world.countReachable(recipients) * waves.length;
  return {
    owed,
    missing: owed - copies.size,
    digests: digests.length,
    digestsTwice: digests.length - new Set(digests.map((digest) => digest.mailId)).size,
    unknown: unknown.size,
    repeats: repeated.length,
    repeatsWithoutUnknown: repeated.filter((copy) => !unknown.has(copy.mailId)).length,
    unfinished: mails.filter(({ state }) => state === 'queued' || state === 'sending').length,
    suppressed: suppressed.length,
    wronglySuppressed: suppressed.filter(({ address }) => world.mailbox(address) !== 'dead').length,
    smtpFaults: world.faults.count,
    replies: accepted.length,
    lostReplies: accepted.filter((link) => !pitches.has(link)).length,
    doubledReplies: [...pitches.values()].filter((same) => same.length > 1).length,
  };
}
