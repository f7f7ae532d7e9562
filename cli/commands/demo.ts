import type { Command } from 'commander';

export function register(parent: Command): void {
  parent
    .command('demo')
    .description('load the fictional demo into an empty local installation; a first start does this')
    .action(async () => {
      const { loadDemoIfEmpty } = await import('../local/demo.ts');
      const { withDeps } = await import('../with-deps.ts');
      const loaded = await withDeps(loadDemoIfEmpty);
      console.log(loaded ? 'The demo is loaded.' : 'There are teams here already, so the demo was left out.');
    });
}
