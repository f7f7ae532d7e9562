import { chmod, mkdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { mailpit } from './mailpit.ts';
import { meilisearch } from './meilisearch.ts';
import { freePort, LOOPBACK } from './ports.ts';
import { databaseUrl, postgres } from './postgres.ts';
import { type RunningProgram, type ServiceError, startProgram } from './program.ts';
import { redis } from './redis.ts';
import { keptSecret } from './secrets.ts';

export const SERVICE_NAMES = ['postgres', 'redis', 'meilisearch', 'mailpit'] as const;
type ServiceName = (typeof SERVICE_NAMES)[number];

export interface ServiceOptions {
  home: string;
  /** The services to start now. The settings name all four, and `start` brings up another later. */
  only?: readonly ServiceName[];
  /** False turns off fsync and Redis's log. */
  durable?: boolean;
  mailpitPort?: number;
  onCrash?(error: ServiceError): void;
}

export interface Services {
  settings: Record<'DATABASE_URL' | 'REDIS_URL' | 'MEILI_URL' | 'MEILI_KEY' | 'SMTP_URL', string>;
  mailpitUrl: string;
  /** Starts one service, on the same port and data as before. */
  start(name: ServiceName): Promise<void>;
  /** Stops one service: cleanly, unless another signal is given. */
  halt(name: ServiceName, signal?: NodeJS.Signals): Promise<void>;
  stop(): Promise<void>;
}

/** Runs the backing services on loopback, from programs on PATH, with their data and logs in `home`. */
export async function startLocalServices(options: ServiceOptions): Promise<Services> {
  const { home, only = SERVICE_NAMES, durable = true, mailpitPort = await freePort(), onCrash } = options;
  await mkdir(join(home, 'logs'), { recursive: true, mode: 0o700 });
  // Under root, PostgreSQL's user has to pass through. Everything inside is closed to others.
  if (process.getuid?.() === 0) await chmod(home, (await stat(home)).mode | 0o001);

  const services = { postgres, redis, meilisearch, mailpit: mailpit(mailpitPort) };
  const ports = {
    postgres: await freePort(),
    redis: await freePort(),
    meilisearch: await freePort(),
    mailpit: await freePort(),
  };
  const secret = keptSecret(home, 'services');
  const running = new Map<ServiceName, RunningProgram>();

  async function start(name: ServiceName) {
    const folder = join(home, name);
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const program = await services[name]({ folder, port: ports[name], secret, durable });
    running.set(name, await startProgram(program, join(home, 'logs', `${name}.log`), onCrash));
  }
  async function halt(name: ServiceName, signal?: NodeJS.Signals) {
    await running.get(name)?.stop(signal);
  }
  async function stop() {
    for (const name of SERVICE_NAMES.toReversed()) await halt(name);
  }

  const failure = (await Promise.allSettled(only.map(start))).find((result) => result.status === 'rejected');
  if (failure) {
    await stop();
    throw failure.reason;
  }
  const settings = {
    DATABASE_URL: databaseUrl(ports.postgres, secret),
    REDIS_URL: `redis://:${secret}@${LOOPBACK}:${ports.redis}`,
    MEILI_URL: `http://${LOOPBACK}:${ports.meilisearch}`,
    MEILI_KEY: secret,
    SMTP_URL: `smtp://${LOOPBACK}:${ports.mailpit}`,
  };
  return { settings, mailpitUrl: `http://${LOOPBACK}:${mailpitPort}`, start, halt, stop };
}
