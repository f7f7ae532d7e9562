import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { restore } from '#core/operations';
import { openDeps } from '#core/platform/deps';
import { useApp } from '#test/app';
import { createDatabase } from '#test/database';

const fresh = useApp();
const RELEASES = readdirSync(import.meta.dirname).filter((file) => file.endsWith('.backup'));

test.each(RELEASES)('%s upgrades to the present schema, with its records', async (file) => {
  const name = `${fresh.deps.config.NAMESPACE}_${RELEASES.indexOf(file)}`;
  const DATABASE_URL = await createDatabase(inject('services').settings.DATABASE_URL, name);
  await using cleanUp = new AsyncDisposableStack();
  const deps = cleanUp.adopt(openDeps({ ...fresh.deps.config, DATABASE_URL }), (opened) => opened.close());
  await restore(deps, join(import.meta.dirname, file), { ledgers: [], replace: false });

  for (const table of ['users', 'tracks', 'briefs', 'matches', 'mails', 'deliveries', 'pitches']) {
    expect(await deps.db.selectFrom(table).selectAll().limit(1).execute(), table).toHaveLength(1);
  }
});
