import { listDemoAccounts } from '#core/accounts';
import type { Deps } from '#core/platform/deps';

const row = (label: string, value: string) => `  ${label.padEnd(18)}${value}`;

/** Where to go and how to sign in. */
export async function describeInstance(deps: Deps, home: string): Promise<string> {
  const { PUBLIC_URL, MAILPIT_URL, SMTP_URL } = deps.config;
  const accounts = await listDemoAccounts(deps);
  const faircue = process.env.npm_lifecycle_event === 'start' ? 'npm run -s faircue --' : 'npx faircue';
  return [
    '\nFaircue is running. Ctrl-C stops it.\n',
    row('App', PUBLIC_URL),
    row('Mail', MAILPIT_URL ?? `goes to ${new URL(SMTP_URL).host}`),
    row('Reply to a mail', `${PUBLIC_URL}/try-a-reply`),
    row('Data', home),
    `\nSign in with any address, and find the code in the mail.${accounts.length > 0 ? ' The demo has these:\n' : ''}`,
    ...accounts.map(({ role, email }) => row(role, email)),
    `\nTo make an operator, who verifies supervisors: ${faircue} admin add EMAIL\n`,
  ].join('\n');
}
