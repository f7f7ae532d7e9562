import type { Command } from 'commander';

export function register(parent: Command): void {
  parent
    .command('start')
    .description('run everything on this machine, with mail caught by Mailpit')
    .action(async () => {
      const { startLocally } = await import('../local/start.ts');
      await startLocally();
    });
}
