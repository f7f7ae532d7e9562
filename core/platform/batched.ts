import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Deps } from './deps.ts';

interface Batch<Item, Result> {
  items: Item[];
  started: boolean;
  result: Promise<Result>;
}

/**
 * Lets calls that overlap share one trip to the database. A lone call goes at once; those that arrive meanwhile go
 * together after it, with the deps of the first. Each caller gets the result, or the failure, of its whole batch.
 */
export function batched<Item, Result>(run: (deps: Deps, items: Item[]) => Promise<Result>) {
  const latest = new WeakMap<Deps['db'], Batch<Item, Result>>();

  return (deps: Deps, item: Item): Promise<Result> => {
    const previous = latest.get(deps.db);
    if (previous?.started === false) {
      previous.items.push(item);
      return previous.result;
    }
    const batch: Batch<Item, Result> = {
      items: [item],
      started: false,
      result: Promise.allSettled([previous?.result]).then(async () => {
        await nextTurn();
        batch.started = true;
        return run(deps, batch.items);
      }),
    };
    latest.set(deps.db, batch);
    return batch.result;
  };
}
