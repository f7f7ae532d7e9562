// Fails if a source file imports, or writes a table, across a boundary. Run it from the project's root.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { importFaults, isRuled, tableOwners, writeFaults } from './rules.ts';

const paths = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
  encoding: 'utf8',
})
  .split('\0')
  .filter(existsSync);
const read = (path: string) => ({ path, text: readFileSync(path, 'utf8') });

const owners = tableOwners(
  paths.filter((path) => path.startsWith('core/migrations/') && path.endsWith('.sql')).map(read),
);
const files = paths.filter(isRuled).map(read);
const faults = files.flatMap((file) => [...importFaults(file), ...writeFaults(file, owners)]);

for (const fault of faults) console.error(fault);
console.log(`Checked the boundaries of ${files.length} files: ${faults.length} faults.`);
process.exitCode = faults.length > 0 ? 1 : 0;
