import type { Command } from 'commander';

export function register(parent: Command): void {
  parent
    .command('serve')
    .description('serve the web app and API against your own services; run as many as you like')
    .action(async () => {
      const { runProduction } = await import('../run-production.ts');
      const { site } = await import('../run-servers.ts');
      await runProduction('api', site);
    });
}
