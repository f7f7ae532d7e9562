import type { Command } from 'commander';

export function register(parent: Command): void {
  parent
    .command('reindex')
    .description('rebuild the search index from the database; searches go on meanwhile')
    .action(async () => {
      const { rebuildIndex } = await import('#core/matching');
      const { withDeps } = await import('../with-deps.ts');
      await withDeps(rebuildIndex);
      console.log('The search index has been rebuilt.');
    });
}
