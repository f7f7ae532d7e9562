import { expect, test } from 'vitest';
import { useApp } from '#test/app';
import { createArtist, createTeammate } from '#test/factories/accounts';
import { adjustPreferences, loadPreferences } from './preferences.ts';

const app = useApp();

test('a team has opted in to nothing until a member says so', async () => {
  const artist = await createArtist(app);
  const { teamId } = artist;
  const defaults = await artist.api.catalogue.preferences({ teamId });
  expect(defaults).toMatchObject({
    feeFloor: null,
    acceptsUnpaid: false,
    acceptsRightsTransfer: false,
    namedInPreviews: false,
  });

  const chosen = {
    ...defaults,
    feeFloor: 500,
    feeCurrency: 'EUR',
    excludedCategories: ['gambling'],
    acceptsUnpaid: true,
  };
  await (await createTeammate(app, artist)).api.catalogue.savePreferences({ teamId, ...chosen });
  expect(await artist.api.catalogue.preferences({ teamId })).toEqual(chosen);
});

test('adjustments at the same moment all count, each once', async () => {
  const { teamId } = await createArtist(app);
  const exclude = (category) =>
    adjustPreferences(app.deps, teamId, ({ excludedCategories }) => ({
      excludedCategories: [...excludedCategories, category],
    }));
  await Promise.all(['alcohol', 'tobacco', 'alcohol'].map(exclude));
  expect((await loadPreferences(app.deps, teamId)).excludedCategories.sort()).toEqual(['alcohol', 'tobacco']);
});
