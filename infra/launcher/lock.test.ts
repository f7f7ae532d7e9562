import { spawnSync } from 'node:child_process';
import { utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { scratchFolder } from '#test/local-home';
import { doOnce, lockHolder, tryLock } from './lock.mjs';

const lockFile = () => join(scratchFolder(), 'lock');

test('a lock has one holder until it is released', () => {
  const file = lockFile();
  const release = tryLock(file);
  expect([lockHolder(file), tryLock(file)]).toEqual([process.pid, undefined]);
  release();
  expect(lockHolder(file)).toBeUndefined();
});

test('the lock of a process that died is taken over', () => {
  const file = lockFile();
  writeFileSync(file, String(spawnSync('true').pid));
  expect(tryLock(file)).toBeTypeOf('function');
});

test('a lock from before a reboot is taken over, though its process id is in use again', () => {
  const file = lockFile();
  writeFileSync(file, String(process.ppid));
  utimesSync(file, 0, 0);
  expect(tryLock(file)).toBeTypeOf('function');
});

test('of several runs at once, one does the work and all wait for it', async () => {
  const file = lockFile();
  let done = 0;
  const run = () =>
    doOnce(
      file,
      () => done > 0,
      () => sleep(20).then(() => done++),
    ).then(() => done);
  expect(await Promise.all([run(), run(), run()])).toEqual([1, 1, 1]);
});
