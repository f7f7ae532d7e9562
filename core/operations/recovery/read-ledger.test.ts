import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeLedger } from '#core/platform/ledger';
import { scratchFolder } from '#test/local-home';
import { readLedgers } from './read-ledger.ts';

const write = (LEDGER_FILE, entry) => writeLedger({ config: { LEDGER_FILE } }, entry);
const complaint = (day) => ({
  at: `2031-03-0${day}T00:00:00.000Z`,
  kind: 'complaint',
  address: `${day}@artist.example`,
});

test("several workers' ledgers are read in order of time, each entry once", async () => {
  const [one, two] = [join(scratchFolder(), 'one'), join(scratchFolder(), 'two')];
  for (const day of [3, 1, 1]) await write(one, complaint(day));
  for (const day of [2, 3]) await write(two, complaint(day));
  expect(await readLedgers([one, two])).toEqual({ entries: [1, 2, 3].map(complaint), unreadable: [] });
});

test('a line torn anywhere is reported, and costs no other entry', async () => {
  const file = join(scratchFolder(), 'ledger');
  const property = fc.asyncProperty(fc.uuid(), fc.string({ unit: 'binary' }), fc.nat(), async (userId, reason, cut) => {
    const entry = { at: '2031-03-09T00:00:00.000Z', kind: 'suspension', userId, reason };
    const line = JSON.stringify(entry);
    writeFileSync(file, '');
    await write(file, complaint(1));
    appendFileSync(file, `\n${line.slice(0, 1 + (cut % (line.length - 1)))}`);
    await write(file, entry);
    expect(await readLedgers([file])).toEqual({ entries: [complaint(1), entry], unreadable: [`${file}:3`] });
  });
  await fc.assert(property, { numRuns: 25 });
});
