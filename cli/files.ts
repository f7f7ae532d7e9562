import { readFile, stat } from 'node:fs/promises';
import { Refusal } from '#core/platform/refusal';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you do not have permission to read it',
};

/** Reads a file that was named on the command line. One past `maxBytes` is refused unread. */
export async function readInput(path: string, maxBytes: number): Promise<Buffer> {
  try {
    if ((await stat(path)).size > maxBytes) {
      throw new Refusal('too-large', `${path} is over the limit of ${Math.round(maxBytes / 2 ** 20)} MB.`);
    }
    return await readFile(path);
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
    throw cause ? new Refusal('invalid', `Cannot read ${path}: ${cause}.`) : error;
  }
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}
