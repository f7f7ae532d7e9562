import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Deps } from '#core/platform/deps';
import { SECOND } from '#core/platform/time';
import { type AppOptions, createApp } from './app.ts';

const DRAIN_TIME = 20 * SECOND;

export async function startApi(deps: Deps, options: AppOptions = {}): Promise<{ stop(): Promise<void> }> {
  // Longer than the idle time of common proxies, which otherwise reuse a connection as it closes.
  const server = createServer({ keepAliveTimeout: 75 * SECOND }, createApp(deps, options));
  await once(server.listen(deps.config.PORT, deps.config.HOST), 'listening');
  return {
    async stop() {
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      const cutOff = setTimeout(() => server.closeAllConnections(), DRAIN_TIME);
      await once(server.close(), 'close');
      clearInterval(sweep);
      clearTimeout(cutOff);
    },
  };
}
