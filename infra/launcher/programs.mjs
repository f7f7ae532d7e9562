import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { doOnce } from './lock.mjs';
import { isOnPath, step } from './processes.mjs';
import { ROOT, SetupError } from './project.mjs';

const SPEC = join(ROOT, 'infra/environment.yml');
const SERVERS = ['postgres', 'initdb', 'pg_dump', 'redis-server', 'meilisearch', 'mailpit'];

export const NODE_IS_CURRENT = Number.parseInt(process.versions.node, 10) >= 24;

/**
 * Puts Node 24 first on PATH, with the local servers if asked. Whatever is lacking comes from conda-forge.
 * @param {{ servers: boolean }} needs
 */
export async function ensurePrograms({ servers }) {
  const hasAll = NODE_IS_CURRENT && (!servers || SERVERS.every(isOnPath));
  const folder = hasAll ? dirname(process.execPath) : join(await ensureEnvironment(), 'bin');
  process.env.PATH = [folder, process.env.PATH].join(delimiter);
}

function cacheFolder() {
  if (process.env.FAIRCUE_CACHE) return resolve(process.env.FAIRCUE_CACHE);
  // Root's home is closed to the unprivileged user that PostgreSQL runs as.
  if (process.getuid?.() === 0) return '/var/cache/faircue';
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'faircue');
}

async function ensureEnvironment() {
  const version = createHash('sha256').update(readFileSync(SPEC)).digest('hex').slice(0, 8);
  const prefix = join(cacheFolder(), `programs-${version}`);
  const stamp = join(prefix, '.complete');
  if (existsSync(stamp)) return prefix;

  const create = createCommand(prefix);
  const umask = process.umask(0o022);
  try {
    mkdirSync(dirname(prefix), { recursive: true });
  } catch {
    throw new SetupError(`Cannot create ${dirname(prefix)}. Set FAIRCUE_CACHE to a folder that you can write to.`);
  }
  await doOnce(
    `${prefix}.lock`,
    () => existsSync(stamp),
    async () => {
      rmSync(prefix, { recursive: true, force: true });
      await step(`Installing Node, PostgreSQL, Redis, Meilisearch and Mailpit in ${prefix} (first run only)`, create);
      writeFileSync(stamp, '');
    },
  );
  process.umask(umask);
  return prefix;
}

/** @param {string} prefix */
function createCommand(prefix) {
  const tool = ['micromamba', 'mamba', 'conda'].find(isOnPath);
  if (!tool) {
    throw new SetupError(
      'Faircue installs Node 24 and its servers with micromamba, mamba or conda, and found none of them on PATH.\n' +
        'Install one (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html) and try again,\n' +
        'or use Docker instead: docker compose up',
    );
  }
  // The three tools agree on `create` with a list of packages, but not on how to read an environment file.
  const packages = readFileSync(SPEC, 'utf8').match(/[\w-]+=[\d.]+/g) ?? [];
  return [tool, 'create', '--yes', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge', ...packages];
}
