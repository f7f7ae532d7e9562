import { Command } from 'commander';
import { Refusal } from '#core/platform/refusal';
import { version } from '../package.json';

/** A command imports what it needs inside its action, so that every other command starts quickly. */
type CommandModule = { register(parent: Command): void };

const program = new Command('faircue')
  .description('Real sync briefs, matched to tagged catalogues and mailed to artists for free.')
  .version(version)
  .showHelpAfterError();
for (const command of Object.values(
  import.meta.glob<CommandModule>(['./commands/*.ts', '!**/*.test.ts'], { eager: true }),
)) {
  command.register(program);
}

const inspect = program
  .command('inspect')
  .description('show how a brief, catalogue or mail is read; needs no services');
for (const command of Object.values(
  import.meta.glob<CommandModule>(['./inspect/*.ts', '!**/*.test.ts'], { eager: true }),
)) {
  command.register(inspect);
}

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
