import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from '#infra/launcher/project.mjs';

/**
 * Runs the real `faircue` command, building it first if need be. Under Node 24 the command stays one process,
 * so `child.pid` is the one to measure or kill. It sees none of this process's settings, nor the project's .env.
 */
export function spawnFaircue(args: string[], settings: Record<string, string | number | undefined>) {
  const { PATH, HOME, FAIRCUE_CACHE } = process.env;
  const child = spawn(process.execPath, [join(ROOT, 'infra/launcher/faircue.mjs'), ...args], {
    cwd: join(ROOT, 'test'),
    env: { PATH, HOME, FAIRCUE_CACHE, ...settings } as NodeJS.ProcessEnv,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  process.once('exit', killChild);
  function killChild() {
    child.kill('SIGKILL');
  }
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output = (output + text).slice(-100_000);
      child.emit('output');
    });
  }
  const ended = once(child, 'close').then(([code]) => {
    process.off('exit', killChild);
    return { code: code as number | null, output };
  });

  return {
    child,
    ended,
    /** The latest of what it has written to either stream. */
    output: () => output,
    /** Waits for some output. `serve` and `worker` log "ready" at level info. */
    async printed(text: string) {
      const failure = ended.then(() => new Error(`faircue ${args[0]} ended before "${text}":\n${output}`));
      while (!output.includes(text)) {
        const outcome = await Promise.race([once(child, 'output'), failure]);
        if (outcome instanceof Error) throw outcome;
      }
    },
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}
