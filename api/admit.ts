import type { Request } from 'express';
import { type Actor, findSessionActor, requireOperator } from '#core/accounts';
import { type Access, needsSession } from '#core/contract/route';
import type { Deps } from '#core/platform/deps';
import { Refusal } from '#core/platform/refusal';
import { throttle } from '#core/platform/throttle';
import { clientAddress } from './client-address.ts';
import { readSessionCookie } from './session-cookie.ts';

/** The gate before every route: origin, session, rate limit, then the route's rule. Returns who is asking. */
export async function admit(deps: Deps, request: Request, access: Access): Promise<Actor | null> {
  // A token is its own proof, and mail providers post theirs from other sites.
  if (access !== 'token' && isCrossSiteWrite(deps, request)) {
    throw new Refusal('forbidden', 'This request came from another site, so it was not carried out.');
  }
  const token = readSessionCookie(deps.config, request);
  const actor = token ? await findSessionActor(deps, token) : null;
  const allowance = { limit: deps.config.REQUESTS_PER_MINUTE, seconds: 60 };
  await throttle(deps, `requests ${actor?.userId ?? clientAddress(request)}`, allowance);

  if (needsSession(access)) requireActor(actor);
  if (access === 'operator') requireOperator(requireActor(actor));
  return actor;
}

export function requireActor(actor: Actor | null): Actor {
  if (!actor) throw new Refusal('signed-out', 'Sign in to go on.');
  return actor;
}

/** Browsers say where a request comes from. Other clients send neither header, and carry no ambient cookie. */
function isCrossSiteWrite({ config }: Deps, request: Request): boolean {
  if (request.method === 'GET' || request.method === 'HEAD') return false;
  const site = request.get('Sec-Fetch-Site');
  if (site) return site !== 'same-origin' && site !== 'none';
  const origin = request.get('Origin');
  return origin !== undefined && origin !== config.PUBLIC_URL && URL.parse(origin)?.host !== request.get('Host');
}
