import type { Deps } from '#core/platform/deps';
import { enqueueIfDue } from '#core/platform/schedule';
import type { Handler } from './handler.ts';
import { repeat } from './repeat.ts';

export function startScheduler(deps: Deps, handlers: Handler[]) {
  const askAgainAt = new Map<string, Date>();
  return repeat(deps.log, 'schedule recurring jobs', 250, async () => {
    for (const { job, everySeconds } of handlers) {
      const next = askAgainAt.get(job.name);
      if (!everySeconds || (next && next > deps.now())) continue;
      askAgainAt.set(job.name, await enqueueIfDue(deps, job, everySeconds(deps.config)));
    }
  });
}
