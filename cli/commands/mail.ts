import type { Command } from 'commander';
import type { Deps } from '#core/platform/deps';

async function changeAndShow(change?: (deps: Deps, mail: typeof import('#core/mail')) => Promise<void>) {
  const mail = await import('#core/mail');
  const { withDeps } = await import('../with-deps.ts');
  const pause = await withDeps(async (deps) => {
    await change?.(deps, mail);
    return mail.findMailPause(deps);
  });
  console.log(pause ? `Sending is paused since ${pause.pausedAt.toISOString()}. ${pause.reason}` : 'Sending is on.');
}

export function register(parent: Command): void {
  const command = parent.command('mail').description('pause or resume the sending of digests and notices');
  command
    .command('status')
    .description('say whether sending is paused, and why')
    .action(() => changeAndShow());
  command
    .command('pause')
    .description('hold digests and notices; sign-in codes still go')
    .argument('[reason]', 'shown to other operators', 'An operator paused it.')
    .action((reason: string) => changeAndShow((deps, mail) => mail.pauseMail(deps, reason)));
  command
    .command('resume')
    .description('send what was held, and go on sending')
    .action(() => changeAndShow((deps, mail) => mail.resumeMail(deps)));
}
