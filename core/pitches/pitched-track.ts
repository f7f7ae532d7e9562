import { linkIdentity } from '#core/contract/links';
import type { Deps } from '#core/platform/deps';
import { anyOf } from './events.ts';
import type { Pairing } from './pairing.ts';

export interface PitchedTrack {
  trackId: string;
  /** Copied to the pitch, which outlives the track. */
  title: string;
  url: string | null;
}

/** The team's tracks that fit the brief, best first, with the reasons. */
export async function loadMatchedTracks(deps: Deps, { briefId, teamId }: Pairing) {
  const match = await deps.db
    .selectFrom('matches')
    .select('tracks')
    .where((eb) => eb.and({ briefId, teamId }))
    .executeTakeFirst();
  const matched = match?.tracks ?? [];
  const live = await selectTracks(deps, teamId)
    .where('id', '=', anyOf(matched.map(({ trackId }) => trackId)))
    .execute();
  return matched.flatMap(({ trackId, reasons, notes }) =>
    live.filter(({ id }) => id === trackId).map((row) => ({ ...toPitched(row), artist: row.artist, reasons, notes })),
  );
}

/** The catalogue track that a pasted or mailed link stands for, if we can tell. */
export async function findTrackByLink(deps: Deps, pairing: Pairing, url: string): Promise<PitchedTrack | undefined> {
  const identity = linkIdentity(url);
  const matched = (await loadMatchedTracks(deps, pairing)).filter(
    (track) => track.url && linkIdentity(track.url) === identity,
  );
  const exact = await selectTracks(deps, pairing.teamId).where('url', '=', url).limit(2).execute();
  // A link that several tracks share is to an album or a folder.
  if (matched.length > 1 || exact.length > 1) return undefined;
  return matched[0] ?? exact.map(toPitched)[0];
}

const selectTracks = ({ db }: Deps, teamId: string) =>
  db
    .selectFrom('tracks')
    .select(['id', 'title', 'version', 'artist', 'url'])
    .where('teamId', '=', teamId)
    .where('archivedAt', 'is', null);

function toPitched(row: { id: string; title: string; version: string | null; url: string | null }): PitchedTrack {
  return { trackId: row.id, title: row.version ? `${row.title} (${row.version})` : row.title, url: row.url };
}
