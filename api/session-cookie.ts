import { parseCookie } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import type { Session } from '#core/accounts';
import type { Config } from '#core/platform/config';

export const isSecure = (config: Config) => config.PUBLIC_URL.startsWith('https:');

/** The prefix stops a sibling subdomain from planting a session. Browsers allow it only over HTTPS. */
export const sessionCookieName = (config: Config) => (isSecure(config) ? '__Host-faircue' : 'faircue');

const options = (config: Config): CookieOptions => ({ httpOnly: true, sameSite: 'lax', secure: isSecure(config) });

export function readSessionCookie(config: Config, request: Request): string | undefined {
  return parseCookie(request.get('Cookie') ?? '')[sessionCookieName(config)];
}

export function setSessionCookie(config: Config, response: Response, { token, expiresAt }: Session): void {
  response.cookie(sessionCookieName(config), token, { ...options(config), expires: expiresAt });
}

export function clearSessionCookie(config: Config, response: Response): void {
  response.clearCookie(sessionCookieName(config), options(config));
}
