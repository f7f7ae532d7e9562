import pg from 'pg';
import { expect, inject, test } from 'vitest';

test('PostgreSQL folds the case of letters beyond ASCII', async () => {
  const client = new pg.Client(inject('services').settings.DATABASE_URL);
  await client.connect();
  const { rows } = await client.query("select lower('ÉMILE') as name");
  await client.end();
  expect(rows).toEqual([{ name: 'émile' }]);
});

test('Meilisearch refuses a request without its key', async () => {
  const { MEILI_URL, MEILI_KEY } = inject('services').settings;
  expect((await fetch(`${MEILI_URL}/indexes`)).status).toBe(401);
  expect((await fetch(`${MEILI_URL}/indexes`, { headers: { authorization: `Bearer ${MEILI_KEY}` } })).status).toBe(200);
});
