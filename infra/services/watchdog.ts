import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/**
 * Runs a shell script if this process ends without having called the returned function.
 * The shell waits on a pipe that only the kernel closes, so it works after `kill -9` too.
 */
export function ifOrphaned(script: string, ...args: string[]): () => void {
  const shell = spawn('/bin/sh', ['-c', `read -r _ || { ${script}; }`, 'faircue-watchdog', ...args], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.unref();
  (shell.stdin as Socket).unref().on('error', () => {});
  return () => void shell.stdin.end('\n');
}
