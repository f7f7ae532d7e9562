import type { Command } from 'commander';
import { email } from '#core/contract/values';
import { Refusal } from '#core/platform/refusal';

export function register(parent: Command): void {
  const admin = parent.command('admin').description('manage operators, who verify supervisors and handle reports');
  const load = () => Promise.all([import('../with-deps.ts'), import('#core/trust')]);

  admin
    .command('add')
    .description('make someone an operator, with an account if they have none')
    .argument('<email>', 'their address', readAddress)
    .action(async (address: string) => {
      const [{ withDeps }, { appointOperator }] = await load();
      await withDeps(async (deps) => {
        await appointOperator(deps, address);
        console.log(`${address} is an operator. They sign in at ${deps.config.PUBLIC_URL}/operator`);
      });
    });

  admin
    .command('remove')
    .description('take the operator role away; the account stays')
    .argument('<email>', 'their address', readAddress)
    .action(async (address: string) => {
      const [{ withDeps }, { dismissOperator }] = await load();
      await withDeps((deps) => dismissOperator(deps, address));
      console.log(`${address} is no longer an operator.`);
    });

  admin
    .command('list')
    .description("print the operators' addresses")
    .action(async () => {
      const [{ withDeps }, { listOperators }] = await Promise.all([
        import('../with-deps.ts'),
        import('#core/accounts'),
      ]);
      for (const address of await withDeps(listOperators)) console.log(address);
    });
}

function readAddress(typed: string): string {
  const { data } = email.safeParse(typed);
  if (!data) throw new Refusal('invalid', `${JSON.stringify(typed)} is not an email address.`);
  return data;
}
