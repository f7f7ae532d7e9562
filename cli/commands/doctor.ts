import type { Command } from 'commander';

export function register(parent: Command): void {
  parent
    .command('doctor')
    .description('check the services, the workers and the DNS records for mail, and say how to fix what is wrong')
    .action(async () => {
      const { Resolver } = await import('node:dns/promises');
      const { diagnose } = await import('#core/operations');
      const { openDeps } = await import('#core/platform/deps');
      const { withConfig } = await import('../with-deps.ts');
      const findings = await withConfig((config) => {
        const deps = openDeps(config);
        return diagnose(deps, new Resolver({ timeout: 3000, tries: 2 })).finally(deps.close);
      });
      for (const { subject, level, detail, fix } of findings) {
        console.log(`${level.padEnd(9)}${subject.padEnd(13)}${detail}`);
        if (fix) console.log(`${' '.repeat(22)}→ ${fix}`);
      }
      if (findings.some(({ level }) => level === 'fault')) process.exitCode = 1;
    });
}
