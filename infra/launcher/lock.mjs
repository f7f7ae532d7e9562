import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { utimes } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const HEARTBEAT_MS = 5000;
const ABANDONED_MS = 60_000;

/**
 * The id of the live process that holds a lock. The heartbeat tells it from a later process with the same id.
 * @param {string} file
 */
export function lockHolder(file) {
  try {
    if (Date.now() - statSync(file).mtimeMs > ABANDONED_MS) return undefined;
    const pid = Number(readFileSync(file, 'utf8'));
    process.kill(pid, 0);
    return pid;
  } catch (error) {
    const isAnotherUsers = /** @type {NodeJS.ErrnoException} */ (error).code === 'EPERM';
    return isAnotherUsers ? Number(readFileSync(file, 'utf8')) : undefined;
  }
}

/**
 * Takes a lock and returns the function that releases it, or nothing if it is held.
 * @param {string} file
 */
export function tryLock(file) {
  mkdirSync(dirname(file), { recursive: true });
  if (statSync(file, { throwIfNoEntry: false }) && lockHolder(file) === undefined) rmSync(file, { force: true });
  try {
    writeFileSync(file, String(process.pid), { flag: 'wx' });
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'EEXIST') return undefined;
    throw error;
  }
  const heartbeat = setInterval(() => utimes(file, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    rmSync(file, { force: true });
  };
}

/**
 * Does a piece of set-up unless it is done. Of several runs at once, one does it and the others wait.
 * @param {string} lockFile
 * @param {() => boolean} isDone
 * @param {() => Promise<void>} work
 */
export async function doOnce(lockFile, isDone, work) {
  for (let waits = 0; !isDone(); waits++) {
    const release = tryLock(lockFile);
    if (release) return isDone() ? release() : work().finally(release);
    if (waits === 10) console.error(`Waiting for process ${lockHolder(lockFile)}, which is setting Faircue up…`);
    await sleep(200);
  }
}
