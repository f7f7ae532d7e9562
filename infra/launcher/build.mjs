import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { doOnce } from './lock.mjs';
import { step } from './processes.mjs';
import { ROOT } from './project.mjs';

const SERVER_SOURCES = ['api', 'cli', 'core', 'infra', 'worker'];

export function buildServer() {
  return build('server', SERVER_SOURCES, ['--config', 'infra/vite/server.ts', '--ssr', 'cli/main.ts']);
}

export function buildWeb() {
  return build('web', ['web', 'core/contract', 'infra/vite'], ['--config', 'infra/vite/web.ts']);
}

/** @param {string} entry A developer's script, such as a benchmark. */
export function buildScript(entry) {
  const args = ['--config', 'infra/vite/server.ts', '--ssr', entry];
  return build(basename(entry, '.ts'), [...SERVER_SOURCES, 'bench', 'test'], args);
}

/**
 * Builds into dist/NAME if the sources have changed since the last build, and returns that folder.
 * @param {string} name
 * @param {string[]} sources
 * @param {string[]} args
 */
async function build(name, sources, args) {
  const folder = join(ROOT, 'dist', name);
  const stamp = join(folder, '.sources');
  const current = fingerprint(sources);
  const vite = [process.execPath, 'node_modules/vite/bin/vite.js', 'build', ...args, '--outDir', folder];
  await doOnce(
    join(ROOT, `dist/.${name}.lock`),
    () => existsSync(stamp) && readFileSync(stamp, 'utf8') === current,
    async () => {
      await step(`Building dist/${name}`, [...vite, '--emptyOutDir'], { NODE_ENV: 'production' });
      writeFileSync(stamp, current);
    },
  );
  return folder;
}

/** @param {string[]} folders */
function fingerprint(folders) {
  const files = folders
    .map((folder) => join(ROOT, folder))
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !entry.name.includes('.test.'))
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash('sha256');
  for (const file of [join(ROOT, 'package-lock.json'), ...files.sort()]) {
    const { size, mtimeMs } = statSync(file);
    hash.update(`${file} ${size} ${mtimeMs}\n`);
  }
  return hash.digest('hex');
}
