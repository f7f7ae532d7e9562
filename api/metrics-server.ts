import { once } from 'node:events';
import express from 'express';
import { openMetrics } from '#core/operations';
import type { Deps } from '#core/platform/deps';
import { health } from './health.ts';

/** A port of its own, which the reverse proxy never forwards. It also gives a worker something to probe. */
export async function startMetricsServer(deps: Deps): Promise<{ stop(): Promise<void> }> {
  const { METRICS_PORT, METRICS_HOST } = deps.config;
  if (METRICS_PORT === undefined) return { stop: async () => {} };

  const metrics = openMetrics(deps);
  const server = express()
    .use((_request, response, next) => {
      response.locals.deps = deps;
      next();
    })
    .get('/healthz', health)
    .get('/metrics', async (_request, response) => {
      response.type(metrics.contentType).send(await metrics.scrape());
    })
    .listen(METRICS_PORT, METRICS_HOST);
  await once(server, 'listening');
  return {
    async stop() {
      metrics.close();
      await once(server.close(), 'close');
    },
  };
}
