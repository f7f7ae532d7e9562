import type { Deps } from '#core/platform/deps';

/** The score and reasons with which these tracks were matched to the brief. */
export async function fitOfTracks(deps: Deps, briefId: string, trackIds: string[]) {
  const wanted = new Set(trackIds);
  const matches = await deps.db
    .selectFrom('matches')
    .select(['score', 'tracks'])
    .where('briefId', '=', briefId)
    .execute();
  const matched = matches.flatMap(({ score, tracks }) => tracks.map((track) => ({ ...track, score })));
  return new Map(matched.filter(({ trackId }) => wanted.has(trackId)).map((track) => [track.trackId, track]));
}
