import { oc } from '@orpc/contract';

/**
 * Who may call a route.
 * - public: anyone.
 * - token: whoever holds the token in the request. It never opens a session.
 * - user: anyone who is signed in.
 * - team: a member of the team that the record belongs to. Others are told that it does not exist.
 * - operator: an operator.
 */
export type Access = 'public' | 'token' | 'user' | 'team' | 'operator';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** Declares an endpoint under /api, for the server, the typed client and the OpenAPI document alike. */
export function route(access: Access, method: Method, path: `/${string}`, summary: string) {
  return oc.$meta<{ access: Access }>({ access }).route({
    method,
    path,
    summary,
    spec: (operation) => ({
      ...operation,
      'x-access': access,
      security: needsSession(access) ? [{ session: [] }] : [],
    }),
  });
}

export const needsSession = (access: Access) => access !== 'public' && access !== 'token';
