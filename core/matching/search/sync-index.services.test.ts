import { sql } from 'kysely';
import { beforeEach, expect, test } from 'vitest';
import { insertTracks } from '#core/catalogue';
import { openDeps } from '#core/platform/deps';
import { Postpone } from '#core/platform/job';
import { freePort } from '#infra/services/index.ts';
import { useApp } from '#test/app';
import { createArtist } from '#test/factories/accounts';
import { briefContent, publishBrief } from '#test/factories/briefs';
import { addTrack, aTrack } from '#test/factories/catalogue';
import { createSupervisor } from '#test/factories/trust';
import { indexStatus, matchBrief, rankCatalogue, rebuildIndex, syncIndex } from '../index.ts';
import { rematchTeamsJob } from '../jobs.ts';
import { asOnlyWriter } from './index-writer.ts';
import { done, indexName } from './track-index.ts';

const app = useApp();
let teamId = '';

beforeEach(async () => {
  await app.deps.db.deleteFrom('teams').execute();
  ({ teamId } = await createArtist(app));
  await syncIndex(app.deps);
});

const found = async (text) =>
  (await rankCatalogue(app.deps, text, 10)).filter(({ notify }) => notify).map(({ trackId }) => trackId);
const change = (track, fields) => app.deps.db.updateTable('tracks').set(fields).where('id', '=', track.id).execute();

test('the index follows a track as it is added, changed, archived, restored and deleted', async () => {
  const track = await addTrack(app.deps, teamId, { genres: ['polka'] });
  expect(await indexStatus(app.deps)).toMatchObject({ needsRebuild: false, tracks: 0, waitingChanges: 1 });
  const after = async (step) => {
    await step;
    await syncIndex(app.deps);
    return [await found('polka'), await found('techno')];
  };

  expect(await after()).toEqual([[track.id], []]);
  expect(await after(change(track, { genres: ['techno'] }))).toEqual([[], [track.id]]);
  expect(await after(change(track, { archivedAt: new Date() }))).toEqual([[], []]);
  expect(await after(change(track, { archivedAt: null }))).toEqual([[], [track.id]]);
  expect(await after(app.deps.db.deleteFrom('teams').where('id', '=', teamId).execute())).toEqual([[], []]);
  expect(await indexStatus(app.deps)).toMatchObject({ tracks: 0, waitingChanges: 0 });
});

test('a large index lets a few changes gather, without putting off the next look at open briefs', async () => {
  const { db, config } = app.deps;
  await db.updateTable('searchIndex').set({ catalogueSize: 1_200_000 }).execute();
  await db.deleteFrom('outbox').where('name', '=', rematchTeamsJob.name).execute();
  const track = await addTrack(app.deps, teamId, { genres: ['polka'] });
  await syncIndex(app.deps);
  expect(await found('polka')).toEqual([]);

  await db.updateTable('catalogueChanges').set({ createdAt: sql`now() - interval '1 minute'` }).execute();
  await syncIndex(app.deps);
  expect(await found('polka')).toEqual([track.id]);
  const { runAt } = await db
    .selectFrom('outbox')
    .select('runAt')
    .where('name', '=', rematchTeamsJob.name)
    .executeTakeFirst();
  expect(runAt - app.deps.now()).toBeLessThanOrEqual(Math.max(0, config.MATCH_AGAIN_SECONDS - 60) * 1000);

  await insertTracks(
    app.deps,
    Array.from({ length: 1000 }, () => ({ ...aTrack(), teamId })),
  );
  await syncIndex(app.deps);
  expect(await indexStatus(app.deps)).toMatchObject({ tracks: 1001, waitingChanges: 0 });
  await rebuildIndex(app.deps);
});

test('a change to one version reaches the rest of its song', async () => {
  const main = await addTrack(app.deps, teamId, { title: 'Tide', genres: ['soul'], vocals: 'male' });
  const version = await addTrack(app.deps, teamId, { title: 'Tide', version: 'Instrumental' });
  await syncIndex(app.deps);
  await change(main, { genres: ['ska'] });
  await syncIndex(app.deps);
  expect(await found('ska, no vocals')).toEqual([version.id]);

  await app.deps.db.deleteFrom('tracks').where('id', '=', version.id).execute();
  await syncIndex(app.deps);
  expect(await found('ska, no vocals')).toEqual([]);
});

test.each([
  ['wiped', () => done(app.deps.search.deleteIndex(indexName(app.deps)))],
  ['emptied', () => done(app.deps.search.index(indexName(app.deps)).deleteAllDocuments())],
  ['built by another release', () => app.deps.db.updateTable('searchIndex').set({ layout: 'older' }).execute()],
  ['older than the database', () => app.deps.db.updateTable('searchIndex').set({ batches: 1000 }).execute()],
  ['newer than the database', () => app.deps.db.updateTable('searchIndex').set({ batches: -2 }).execute()],
])('an index that is %s is rebuilt', async (_, damage) => {
  const track = await addTrack(app.deps, teamId, { genres: ['polka'] });
  await syncIndex(app.deps);
  await damage();
  expect((await indexStatus(app.deps)).needsRebuild).toBe(true);

  await syncIndex(app.deps);

  expect(await indexStatus(app.deps)).toMatchObject({ needsRebuild: false, tracks: 1 });
  expect(await found('polka')).toEqual([track.id]);
});

test('searches carry on during a rebuild', async () => {
  const track = await addTrack(app.deps, teamId, { genres: ['polka'] });
  await syncIndex(app.deps);
  let isRebuilding = true;
  const rebuilt = rebuildIndex(app.deps).finally(() => {
    isRebuilding = false;
  });
  do expect(await found('polka')).toEqual([track.id]);
  while (isRebuilding);
  await rebuilt;
});

test('matching waits while another writer has the index', async () => {
  const brief = await publishBrief(app, await createSupervisor(app));
  await asOnlyWriter(app.deps, 'wait', () =>
    expect(matchBrief(app.deps, { briefId: brief.id })).rejects.toThrow(Postpone),
  );
});

test('with Meilisearch down a brief is published, the preview says so, and matching follows later', async () => {
  const supervisor = await createSupervisor(app);
  await addTrack(app.deps, teamId, { genres: ['folk'], moods: ['warm'] });
  const cutOff = openDeps({ ...app.deps.config, MEILI_URL: `http://127.0.0.1:${await freePort()}` });
  const { search } = app.deps;
  const matches = () => app.deps.db.selectFrom('matches').select('teamId').execute();

  app.deps.search = cutOff.search;
  const brief = await publishBrief(app, supervisor);
  await expect(app.runJobs()).rejects.toThrow(/127\.0\.0\.1/);
  await expect(supervisor.api.matching.preview({ teamId: supervisor.teamId, ...briefContent(app) })).rejects.toThrow(
    'You can still publish',
  );
  expect([brief.state, await matches()]).toEqual(['open', []]);

  app.deps.search = search;
  await cutOff.close();
  app.advance(60_000);
  await app.runJobs();
  expect(await matches()).toEqual([{ teamId }]);
});
