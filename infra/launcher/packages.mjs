import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { doOnce } from './lock.mjs';
import { step } from './processes.mjs';
import { ROOT } from './project.mjs';

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(file) {
  return existsSync(join(ROOT, file)) ? JSON.parse(readFileSync(join(ROOT, file), 'utf8')).packages : {};
}

/** npm writes its own list of what is installed last, so an interrupted install does not pass. */
function areInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

export function ensurePackages() {
  const install = ['npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  return doOnce(join(ROOT, 'dist/.packages.lock'), areInstalled, () => step('Installing npm packages', install));
}
