import { readFile } from 'node:fs/promises';
import { type LedgerEntry, ledgerEntry } from '#core/platform/ledger';
import { Refusal } from '#core/platform/refusal';

export interface Ledger {
  /** Oldest first, each once. */
  entries: LedgerEntry[];
  /** Lines that are no entry, such as one torn by a crash, as `file:line`. */
  unreadable: string[];
}

export async function readLedgers(files: string[]): Promise<Ledger> {
  const entries = new Map<string, LedgerEntry>();
  const unreadable: string[] = [];
  for (const file of files) {
    const content = await readFile(file, 'utf8').catch(({ code }) => {
      throw new Refusal('invalid', `Cannot read the ledger ${file} (${code}).`);
    });
    for (const [index, line] of content
      .split('\n')
      .map((each) => each.trim())
      .entries()) {
      if (!line) continue;
      const entry = parseLine(line);
      if (entry) entries.set(line, entry);
      else unreadable.push(`${file}:${index + 1}`);
    }
  }
  return { entries: [...entries.values()].sort((a, b) => Date.parse(a.at) - Date.parse(b.at)), unreadable };
}

function parseLine(line: string): LedgerEntry | undefined {
  try {
    return ledgerEntry.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
