import type { Deps } from '#core/platform/deps';

export const DEMO_ACCOUNTS = {
  supervisor: { email: 'supervisor@demo.example', role: 'Music supervisor' },
  artist: { email: 'artist@demo.example', role: 'Artist' },
  label: { email: 'label@demo.example', role: 'Label' },
  operator: { email: 'operator@demo.example', role: 'Operator' },
} as const;

/** The demo's accounts, where it was loaded. Never in production. */
export async function listDemoAccounts(deps: Deps): Promise<{ email: string; role: string }[]> {
  if (deps.config.FAIRCUE_MODE !== 'local') return [];
  const accounts = Object.values(DEMO_ACCOUNTS);
  const users = await deps.db
    .selectFrom('users')
    .select('email')
    .where(
      'email',
      'in',
      accounts.map((account) => account.email),
    )
    .execute();
  return accounts.filter((account) => users.some((user) => user.email === account.email));
}
