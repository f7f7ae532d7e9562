import { offerDue } from '#core/platform/outbox';
import { handlers } from '#worker/handlers';
import { runJob } from '#worker/run-job';

const MOST_ROUNDS = 100;

/** Runs the worker's own handlers on the outbox, one at a time and on demand. A job that fails, fails the test. */
export function inlineJobs(getDeps) {
  const byName = new Map(handlers.map((handler) => [handler.job.name, handler]));

  /** Runs due jobs, and those they cause, until none is left. Says how many ran. */
  async function runJobs() {
    let count = 0;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const due = await offerDue(getDeps(), [...byName.keys()]);
      if (due.length === 0) return count;
      for (const entry of due) {
        const { error } = await runJob(getDeps(), byName.get(entry.name), entry);
        if (error) throw error;
      }
      count += due.length;
    }
    throw new Error('jobs keep causing more jobs');
  }

  /** Runs the named recurring jobs once, or all of them. */
  async function sweep(...names) {
    const recurring =
      names.length > 0 ? names.map((name) => byName.get(name)) : handlers.filter((each) => each.everySeconds);
    for (const handler of recurring) await handler.run(getDeps(), {});
  }

  /** Everything that a worker would do at the present moment. */
  async function settle() {
    await runJobs();
    for (let quietRounds = 0, round = 0; quietRounds < 2; round++) {
      if (round === MOST_ROUNDS) throw new Error('recurring jobs keep causing more jobs');
      await sweep();
      quietRounds = (await runJobs()) === 0 ? quietRounds + 1 : 0;
    }
  }

  return { runJobs, sweep, settle };
}
