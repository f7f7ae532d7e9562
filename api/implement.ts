import { implement } from '@orpc/server';
import type { Request, Response } from 'express';
import type { Actor } from '#core/accounts';
import { contract } from '#core/contract';
import type { Deps } from '#core/platform/deps';
import { requireActor } from './admit.ts';

export interface Context {
  deps: Deps;
  actor: Actor | null;
  request: Request;
  response: Response;
}

/** Implements a public or token route. */
export const anyone = implement(contract).$context<Context>();

/** Implements a user, team or operator route. */
export const signedIn = anyone.use(({ context, next }) => next({ context: { actor: requireActor(context.actor) } }));
