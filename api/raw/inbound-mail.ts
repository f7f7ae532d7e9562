import { timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import express, { type Request } from 'express';
import { z } from 'zod';
import { maxMailBytes, receiveMail } from '#core/inbound';
import type { Config } from '#core/platform/config';
import { Refusal } from '#core/platform/refusal';
import { keyedHash } from '#core/platform/tokens';
import type { RawRoute } from '../raw-route.ts';

const printable = z.string().regex(/^[!-~]{0,254}$/);
const envelopeQuery = z.object({
  to: z.union([printable.transform((address) => [address]), z.array(printable)]).optional(),
  from: printable.optional(),
  ip: z.union([z.ipv4(), z.ipv6()]).optional(),
  helo: printable.optional(),
});

export default [
  {
    access: 'token',
    method: 'POST',
    path: '/api/inbound/mail',
    summary: 'Take a raw MIME message from a provider that forwards mail',
    async handle({ deps, request, response }) {
      if (!knowsSecret(deps.config, request)) {
        response.set('WWW-Authenticate', 'Basic realm="inbound mail"');
        throw new Refusal(
          'signed-out',
          'Send INBOUND_HTTP_SECRET as a bearer token, or as the password of basic auth.',
        );
      }
      const { data: query, error } = envelopeQuery.safeParse(request.query);
      if (error) throw new Refusal('invalid', `The parameter "${String(error.issues[0]?.path[0])}" is not valid.`);
      if (request.is(['json', 'multipart/form-data'])) {
        throw new Refusal('invalid', 'Send the raw message itself as the body, not JSON or a form.');
      }

      // The body is read only now, so that a stranger cannot make us hold a large one.
      await promisify(express.raw({ type: () => true, limit: maxMailBytes(deps.config) }))(request, response);
      if (!request.body?.length) throw new Refusal('invalid', 'The body is empty. Send the raw message.');
      const { to, ...envelope } = query;
      await receiveMail(deps, request.body, envelope, to);
      response.json({ ok: true });
    },
  },
] satisfies RawRoute[];

function knowsSecret(config: Config, request: Request): boolean {
  const [, scheme, credentials = ''] = /^(bearer|basic) (\S+)$/i.exec(request.get('Authorization') ?? '') ?? [];
  const isBasic = scheme?.toLowerCase() === 'basic';
  const given = isBasic
    ? Buffer.from(credentials, 'base64')
        .toString()
        .replace(/^[^:]*:/, '')
    : credentials;
  const hash = (secret: string) => keyedHash(config, 'inbound-secret', secret);
  return config.INBOUND_HTTP_SECRET !== undefined && timingSafeEqual(hash(given), hash(config.INBOUND_HTTP_SECRET));
}
