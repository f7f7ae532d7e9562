import { join } from 'node:path';
import { startMetricsServer } from '#api/metrics-server';
import { startApi } from '#api/server';
import type { Deps } from '#core/platform/deps';
import { Refusal } from '#core/platform/refusal';
import { SECOND } from '#core/platform/time';

export type Server = (deps: Deps) => Promise<{ stop(): Promise<void> }>;

/** This file is bundled into dist/server, beside dist/web. */
export const site: Server = (deps) => startApi(deps, { webRoot: join(import.meta.dirname, '../web') });

/** Starts the servers in order, runs until a signal or until `whenReady` settles, then lets each finish its work. */
export async function runServers(deps: Deps, servers: Server[], whenReady: () => Promise<unknown> | undefined) {
  const signalled = stopSignal();
  await using running = new AsyncDisposableStack();
  for (const start of [startMetricsServer, ...servers]) {
    const server = await start(deps).catch((error) => {
      throw explainListening(error);
    });
    running.defer(() => server.stop());
  }
  await Promise.race([signalled, whenReady() ?? signalled]);
}

/** For once everything is closed. BullMQ, if it was closed while Redis was down, goes on reconnecting for ever. */
export function exitSoon(): void {
  setTimeout(() => process.exit(), SECOND / 2).unref();
}

/** One Ctrl-C arrives several times, from the terminal, npm and the launcher. Only a later one stops at once. */
function stopSignal(): Promise<void> {
  let first: number | undefined;
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      process.on(signal, () => {
        first ??= Date.now();
        if (signal === 'SIGINT' && Date.now() - first > SECOND) process.exit(130);
        resolve();
      });
    }
  });
}

function explainListening(error: NodeJS.ErrnoException & { address?: string; port?: number }): Error {
  if (error.syscall !== 'listen') return error;
  const cause = error.code === 'EADDRINUSE' ? 'another program is using it' : error.code;
  return new Refusal(
    'unavailable',
    `Cannot listen on ${error.address}:${error.port}: ${cause}. Free it, or change its setting (see docs/settings.md).`,
  );
}
