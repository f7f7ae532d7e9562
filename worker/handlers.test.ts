import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { handlers } from './handlers.ts';

const sources = globSync('core/**/*.ts', { exclude: ['**/*.test.ts'] }).map((path) => readFileSync(path, 'utf8'));

test('every job that is defined has exactly one handler', () => {
  const defined = sources.flatMap((text) =>
    [...text.matchAll(/defineJob\(\{\s*name: '([\w-]+)'/g)].map(([, name]) => name),
  );
  const handled = handlers.map(({ job }) => job.name);

  expect(defined).toContain('match-brief');
  expect(handled).toEqual(expect.arrayContaining(defined));
  expect(new Set(handled).size).toBe(handled.length);
});
