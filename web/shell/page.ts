import type { ComponentType } from 'react';
import { type RouteObject, useMatches, useParams } from 'react-router';

/** Who a page is for. The shell asks for a sign-in or a team first; the server checks every request regardless. */
export type Audience = 'public' | 'user' | 'artist' | 'supervisor' | 'operator';

/** A route whose script is loaded when it is first visited. */
export function page(audience: Audience, path: string, load: () => Promise<{ default: ComponentType }>): RouteObject {
  return { path, handle: audience, lazy: { Component: async () => (await load()).default } };
}

export const useAudience = () => (useMatches().findLast((match) => match.handle)?.handle ?? 'public') as Audience;

export function useParam(name: string): string {
  const value = useParams()[name];
  if (value === undefined) throw new Error(`This route has no :${name}.`);
  return value;
}
