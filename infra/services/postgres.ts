import { existsSync } from 'node:fs';
import { chown, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { LOOPBACK } from './ports.ts';
import { ServiceError } from './program.ts';
import { type Placement, runTool, type Service } from './service.ts';

const NAME = 'faircue';
const NOBODY = { uid: 65534, gid: 65534 };

export function databaseUrl(port: number, secret: string, database = NAME): string {
  return `postgres://${NAME}:${secret}@${LOOPBACK}:${port}/${database}`;
}

export const postgres: Service = async (placement) => {
  const { folder, port, secret, durable } = placement;
  const user = await chooseUser(folder);
  const data = join(folder, 'data');
  if (!existsSync(data)) await createCluster(placement, user);
  const settings = {
    port,
    listen_addresses: LOOPBACK,
    unix_socket_directories: '',
    max_connections: 200,
    shared_buffers: '256MB',
    jit: 'off',
    ...(durable ? {} : { fsync: 'off', synchronous_commit: 'off', full_page_writes: 'off' }),
  };
  return {
    command: 'postgres',
    args: ['-D', data, ...Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`])],
    cwd: folder,
    // Without a locale in the environment the server refuses to start on macOS.
    env: { LC_ALL: 'C' },
    ...user,
    stopSignal: 'INT',
    probe: () => ensureDatabase(databaseUrl(port, secret, 'postgres')),
  };
};

/** PostgreSQL refuses to run as root, so root hands the folder to an unprivileged user. */
async function chooseUser(folder: string): Promise<Partial<typeof NOBODY>> {
  if (process.getuid?.() !== 0) return {};
  for (let parent = dirname(await realpath(folder)); parent !== '/'; parent = dirname(parent)) {
    if ((await stat(parent)).mode & 0o001) continue;
    throw new ServiceError(
      `PostgreSQL cannot run as root, and other users may not enter ${parent}. ` +
        `Set FAIRCUE_HOME to a folder outside it, such as /var/lib/faircue, or run: chmod o+x ${parent}`,
    );
  }
  await chown(folder, NOBODY.uid, NOBODY.gid);
  return NOBODY;
}

/** Builds under another name, so that an interrupted first run leaves no half-made cluster. */
async function createCluster({ folder, secret, durable }: Placement, user: Partial<typeof NOBODY>) {
  const [draft, passwordFile] = [join(folder, 'draft'), join(folder, 'password')];
  await rm(draft, { recursive: true, force: true });
  await writeFile(passwordFile, secret, { mode: 0o600 });
  await chown(passwordFile, user.uid ?? -1, user.gid ?? -1);
  const access = [`--username=${NAME}`, `--pwfile=${passwordFile}`, '--auth=scram-sha-256'];
  const text = ['--encoding=UTF8', '--locale=C', '--locale-provider=icu', '--icu-locale=en-US'];
  await runTool('initdb', ['-D', draft, ...access, ...text, ...(durable ? [] : ['--no-sync'])], {
    cwd: folder,
    ...user,
  });
  await rm(passwordFile);
  await rename(draft, join(folder, 'data'));
}

async function ensureDatabase(connectionString: string) {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: 5000 });
  await client.connect();
  try {
    const { rowCount } = await client.query('select from pg_database where datname = $1', [NAME]);
    if (!rowCount) await client.query(`create database ${NAME}`);
  } finally {
    await client.end();
  }
}
