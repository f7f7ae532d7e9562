import { promisify } from 'node:util';
import express, { Router } from 'express';
import { admit } from './admit.ts';
import { rawRoutes } from './raw-route.ts';

export function serveRawRoutes(): Router {
  const router = Router();
  for (const route of rawRoutes) {
    const readBody = promisify(express.raw({ type: () => true, limit: route.maxBytes ?? 0 }));
    const method = route.method.toLowerCase() as Lowercase<typeof route.method>;
    router[method](route.path.replace(/\{(\w+)\}/g, ':"$1"'), async (request, response) => {
      const { deps } = response.locals;
      response.locals.route = route.path;
      const actor = await admit(deps, request, route.access);
      if (route.maxBytes) {
        await readBody(request, response);
        request.body ??= Buffer.alloc(0);
      }
      await route.handle({ deps, actor, request, response }, request.params as Record<string, string>);
    });
  }
  return router;
}
