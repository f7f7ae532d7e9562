import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '#core/platform/log';

const PAUSE_AFTER_FAILURE = 1000;

/** Runs `step` until stopped, resting between runs. An outage is logged when it starts, not on every try. */
export function repeat(log: Log, what: string, restMs: number, step: () => Promise<void>): { stop(): Promise<void> } {
  const stopping = new AbortController();
  const finished = (async () => {
    let failing = false;
    while (!stopping.signal.aborted) {
      try {
        await step();
        failing = false;
      } catch (err) {
        if (!failing) log.warn({ err }, `cannot ${what}; trying again`);
        failing = true;
      }
      await sleep(failing ? PAUSE_AFTER_FAILURE : restMs, undefined, { signal: stopping.signal }).catch(() => {});
    }
  })();
  return {
    stop() {
      stopping.abort();
      return finished;
    },
  };
}
