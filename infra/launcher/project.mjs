import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** An installed package comes built, and has no sources. */
export const IS_CHECKOUT = existsSync(join(ROOT, 'cli/main.ts'));

/** Set-up cannot go on, for a reason that the message tells the user how to remove. */
export class SetupError extends Error {}

/**
 * Prints a failed set-up as its message alone.
 * @param {() => Promise<unknown>} main
 */
export async function launch(main) {
  try {
    await main();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
