import { randomUUID } from 'node:crypto';
import type { RequestHandler } from 'express';
import { type Deps, forRequest } from '#core/platform/deps';
import { reportTiming } from '#core/platform/timings';

declare global {
  namespace Express {
    interface Locals {
      deps: Deps;
      /** The route's pattern. It is logged in place of the path, which may hold a token. */
      route?: string;
    }
  }
}

/** Gives a request its id and its deps, and logs it when it ends. */
export function trackRequest(shared: Deps): RequestHandler {
  return (request, response, next) => {
    const started = performance.now();
    const requestId = randomUUID();
    const deps = forRequest(shared, requestId);
    response.locals.deps = deps;
    response.set('X-Request-Id', requestId);
    response.on('finish', () => {
      const { route } = response.locals;
      const ms = performance.now() - started;
      const labels = { method: request.method, route: route ?? 'other', status: response.statusCode };
      deps.log[route ? 'info' : 'debug']({ ...labels, ms: Math.round(ms) }, 'request');
      reportTiming({ of: 'request', labels, ms });
    });
    next();
  };
}
