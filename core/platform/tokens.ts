import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Config } from './config.ts';

const ID_BYTES = 16;
const MAC_BYTES = 10;
const TOKEN = /^[0-7][0-9a-v]{41}$/;

type Secret = Pick<Config, 'SECRET'>;

/** A hash that only this installation can make. Different purposes never give the same one. */
export function keyedHash({ SECRET }: Secret, purpose: string, value: string): Buffer {
  return createHmac('sha256', SECRET).update(`${purpose}\n${value}`).digest();
}

/**
 * A record's id, signed for one purpose. It is 42 lower-case characters, so it fits in an
 * address and survives mail servers that change case. Nothing is stored.
 */
export function signToken(config: Secret, purpose: string, id: string): string {
  const hex = id.replaceAll('-', '') + keyedHash(config, purpose, id).toString('hex', 0, MAC_BYTES);
  return BigInt(`0x${hex}`).toString(32).padStart(42, '0');
}

/** The id inside a token, or null if it was not signed here for this purpose. */
export function readToken(config: Secret, purpose: string, token: string): string | null {
  const digits = token.toLowerCase();
  if (!TOKEN.test(digits)) return null;
  const value = [...digits].reduce((sum, digit) => sum * 32n + BigInt(Number.parseInt(digit, 32)), 0n);
  const id = (value >> BigInt(MAC_BYTES * 8))
    .toString(16)
    .padStart(ID_BYTES * 2, '0')
    .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  return timingSafeEqual(Buffer.from(signToken(config, purpose, id)), Buffer.from(digits)) ? id : null;
}
