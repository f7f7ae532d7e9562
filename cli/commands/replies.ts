import type { Command } from 'commander';
import { id } from '#core/contract/values';
import { Refusal } from '#core/platform/refusal';
import { printJson } from '../files.ts';

const load = () => Promise.all([import('../with-deps.ts'), import('#core/inbound')]);

export function register(parent: Command): void {
  const replies = parent.command('replies').description('look into the replies and bounces that were received');

  replies
    .command('list <email>')
    .description('show what became of each mail that came back from this person, one line each')
    .action(async (email: string) => {
      const [{ withDeps }, { listInboundMail }] = await load();
      const mails = await withDeps((deps) => listInboundMail(deps, email));
      if (mails.length === 0) console.error(`No mail from ${email} is on record.`);
      mails.forEach(printJson);
    });

  replies
    .command('raw <id>')
    .description('print one of those mails as it arrived, for `faircue inspect mail`')
    .action(async (mailId: string) => {
      if (!id.safeParse(mailId).success) throw new Refusal('invalid', 'Give an id from `faircue replies list`.');
      const [{ withDeps }, { loadRawMail }] = await load();
      process.stdout.write(await withDeps((deps) => loadRawMail(deps, mailId)));
    });
}
