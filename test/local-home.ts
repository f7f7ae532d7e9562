import { mkdtempSync, rmSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { freePort } from '#infra/services/index.ts';

/** An empty folder that lasts for one test. */
export function scratchFolder() {
  const folder = mkdtempSync('/tmp/faircue-test-');
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Settings for a `faircue start` that shares nothing with any other. */
export async function localSettings() {
  const [PORT, MAILPIT_PORT, INBOUND_SMTP_PORT] = [await freePort(), await freePort(), await freePort()];
  return { FAIRCUE_HOME: scratchFolder(), PORT, MAILPIT_PORT, INBOUND_SMTP_PORT };
}
