import { spawn } from 'node:child_process';

/**
 * Runs a shell script if this process ends without having called the returned function.
 * The shell waits on a pipe that the kernel closes, so it works after `kill -9` too.
 * @param {string} script
 * @param {string[]} args
 */
export function ifOrphaned(script, ...args) {
  const shell = spawn('/bin/sh', ['-c', `read -r _ || { ${script}; }`, 'faircue-watchdog', ...args], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.unref();
  shell.stdin.on('error', () => {});
  return () => void shell.stdin.end('\n');
}
