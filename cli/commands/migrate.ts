import type { Command } from 'commander';

export function register(parent: Command): void {
  parent
    .command('migrate')
    .description('bring the database up to date; serve and worker also do this as they start')
    .action(async () => {
      const { withConfig, withDatabase } = await import('../with-deps.ts');
      const { migrate } = await import('#core/platform/migrate');
      const applied = await withConfig((config) => withDatabase(config, (deps) => migrate(deps.db)));
      console.log(applied.length > 0 ? `Applied ${applied.join(', ')}.` : 'The database is up to date.');
    });
}
