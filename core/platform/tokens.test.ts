import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readToken, signToken } from './tokens.ts';

const config = { SECRET: 'one' };

test('a token gives back its id, in either case', async () => {
  await fc.assert(
    fc.property(fc.uuid(), (id) => {
      const token = signToken(config, 'reply', id);
      expect(token).toMatch(/^[0-9a-z]{42}$/);
      expect(readToken(config, 'reply', token)).toBe(id);
      expect(readToken(config, 'reply', token.toUpperCase())).toBe(id);
    }),
  );
});

test('a token is worthless for another purpose or installation', () => {
  const token = signToken(config, 'reply', crypto.randomUUID());
  expect(readToken(config, 'unsubscribe', token)).toBeNull();
  expect(readToken({ SECRET: 'two' }, 'reply', token)).toBeNull();
});

test('changing any character spoils a token', async () => {
  await fc.assert(
    fc.property(fc.uuid(), fc.nat(41), fc.constantFrom(...'07vzé-'), (id, place, character) => {
      const token = signToken(config, 'reply', id);
      fc.pre(token[place] !== character);
      expect(readToken(config, 'reply', [...token].with(place, character).join(''))).toBeNull();
    }),
  );
});
