import type { Command } from 'commander';

export function register(parent: Command): void {
  parent
    .command('start')
    .description('run everything on this machine, with mail caught by Mailpit')
    .option('--no-demo', 'on a first run, leave out the fictional demo')
    .action(async (options: { demo: boolean }) => {
      const { startLocally } = await import('../local/start.ts');
      await startLocally(options);
    });
}
