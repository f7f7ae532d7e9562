import { OpenAPIGenerator } from '@orpc/openapi';
import { ZodToJsonSchemaConverter } from '@orpc/zod/zod4';
import { contract } from '#core/contract';
import { needsSession } from '#core/contract/route';
import type { Config } from '#core/platform/config';
import { version } from '../package.json';
import { type RawRoute, rawRoutes } from './raw-route.ts';
import { sessionCookieName } from './session-cookie.ts';

export async function describeApi(config: Config) {
  const document = await new OpenAPIGenerator({ schemaConverters: [new ZodToJsonSchemaConverter()] }).generate(
    contract,
    {
      info: { title: 'Faircue', version },
      servers: [{ url: `${config.PUBLIC_URL}/api` }],
      components: { securitySchemes: { session: { type: 'apiKey', in: 'cookie', name: sessionCookieName(config) } } },
    },
  );
  const paths: Record<string, object | undefined> = { ...document.paths };
  for (const route of rawRoutes) {
    const path = route.path.replace(/^\/api/, '');
    const servers = path === route.path ? [{ url: config.PUBLIC_URL }] : undefined;
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: { ...describeRawRoute(route), servers } };
  }
  return { ...document, paths };
}

function describeRawRoute({ access, path, summary, maxBytes }: RawRoute) {
  return {
    summary,
    'x-access': access,
    security: needsSession(access) ? [{ session: [] }] : [],
    parameters: [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    })),
    requestBody: maxBytes ? { description: `At most ${maxBytes} bytes.`, content: { '*/*': {} } } : undefined,
    responses: { '2XX': { description: 'OK' } },
  };
}
