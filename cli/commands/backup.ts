import type { Command } from 'commander';

export function register(parent: Command): void {
  parent
    .command('backup')
    .description('save every record to one file, while Faircue keeps running')
    .argument('<file>', 'a new file, such as monday.backup')
    .action(async (file: string) => {
      const { backUp } = await import('#core/operations');
      const { withDeps } = await import('../with-deps.ts');
      const { bytes } = await withDeps((deps) => backUp(deps, file));
      console.log(`Saved ${file} (${(bytes / 2 ** 20).toFixed(1)} MB). It holds personal data: keep it private.`);
    });
}
