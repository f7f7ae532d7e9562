import type { Command } from 'commander';

export function register(parent: Command): void {
  parent
    .command('worker')
    .description('match briefs, send mail and receive replies against your own services; run as many as you like')
    .action(async () => {
      const { runProduction } = await import('../run-production.ts');
      const { startWorker } = await import('#worker/worker');
      await runProduction('worker', startWorker);
    });
}
