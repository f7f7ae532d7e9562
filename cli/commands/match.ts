import { type Command, InvalidArgumentError } from 'commander';

const MOST = 10_000;

function toCount(value: string): number {
  if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= MOST) return Number(value);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST}.`);
}

export function register(parent: Command): void {
  parent
    .command('match')
    .description('rank a catalogue file for each brief in a file, in scratch storage')
    .requiredOption('--catalogue <file>', 'a CSV, TSV, text or XLSX file of tracks')
    .requiredOption('--briefs <file>', 'one {"id", "text"} a line')
    .option('--top <n>', 'how many tracks to list for each brief', toCount, 10)
    .action(async (options) => (await import('../match-files.ts')).matchFiles(options));
}
