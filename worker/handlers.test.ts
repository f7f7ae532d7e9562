import { expect, test } from 'vitest';
import { handlers } from './handlers.ts';

const sources = import.meta.glob(['../core/**/*.ts', '!**/*.test.ts'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

test('every job that is defined has exactly one handler', () => {
  const defined = Object.values(sources).flatMap((text) =>
    [...text.matchAll(/defineJob\(\{\s*name: '([\w-]+)'/g)].map(([, name]) => name),
  );
  const handled = handlers.map(({ job }) => job.name);

  expect(defined).toContain('match-brief');
  expect(handled).toEqual(expect.arrayContaining(defined));
  expect(new Set(handled).size).toBe(handled.length);
});
