import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { batched } from './batched.ts';

const deps = { db: {} };

test('calls made while a batch runs go together after it, even if it fails', async () => {
  const { promise: started, resolve: start } = Promise.withResolvers();
  const call = batched(async (_deps, items) => {
    start();
    await sleep(5);
    if (items.includes('bad')) throw new Error('refused');
    return items;
  });
  const first = call(deps, 'bad').catch((error) => error.message);
  await started;
  expect(await Promise.all([first, call(deps, 'a'), call(deps, 'b')])).toEqual(['refused', ['a', 'b'], ['a', 'b']]);
});

test('calls in different transactions never share a batch', async () => {
  const call = batched(async (_deps, items) => items);
  expect(await Promise.all([call(deps, 'a'), call({ db: {} }, 'b')])).toEqual([['a'], ['b']]);
});
