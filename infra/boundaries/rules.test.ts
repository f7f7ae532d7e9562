import { expect, test } from 'vitest';
import { importFaults, tableOwners, writeFaults } from './rules.ts';

const importing = (path, specifier) => importFaults({ path, text: `import { x } from '${specifier}';` });

test.each([
  ['web/features/a.tsx', '#core/contract/brief'],
  ['core/pitches/a.ts', '#core/briefs'],
  ['core/pitches/mails/a.tsx', '../b.ts'],
  ['core/briefs/a.ts', '#core/platform/db'],
  ['cli/commands/a.ts', '#api/server'],
  ['api/a.ts', '../package.json'],
])('%s may import %s', (path, specifier) => {
  expect(importing(path, specifier)).toEqual([]);
});

test.each([
  ['web/features/a.tsx', '#core/briefs', 'only core/contract'],
  ['web/features/a.tsx', '../../core/platform/db.ts', 'only core/contract'],
  ['web/ui/a.tsx', '../features/b.tsx', 'stands alone'],
  ['core/contract/a.ts', 'node:crypto', 'browser'],
  ['core/briefs/a.ts', '#core/pitches', 'the way back is a job'],
  ['core/briefs/a.ts', '#api/app', 'core may not import api'],
  ['core/pitches/a.ts', '../briefs/drafts.ts', 'index.ts'],
  ['worker/a.ts', '#test/app', 'worker may not import test'],
])('%s may not import %s', (path, specifier, reason) => {
  expect(importing(path, specifier)).toEqual([expect.stringContaining(reason)]);
});

test('a feature writes only the tables that its migrations made', () => {
  const owners = tableOwners([{ path: 'core/migrations/07-briefs.sql', text: 'create table brief_revisions (' }]);
  for (const text of [
    "db.updateTable('briefRevisions')",
    'delete from brief_revisions',
    'update brief_revisions r set a',
  ]) {
    expect(writeFaults({ path: 'core/briefs/a.ts', text }, owners)).toEqual([]);
    expect(writeFaults({ path: 'core/pitches/a.ts', text }, owners)).toEqual([
      expect.stringContaining('belongs to briefs'),
    ]);
  }
});
