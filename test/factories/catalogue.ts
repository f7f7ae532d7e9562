import type { z } from 'zod';
import { applyTracks } from '#core/catalogue';
import { trackFields } from '#core/contract/track';
import type { Deps } from '#core/platform/deps';

type Overrides = Partial<z.input<typeof trackFields>>;

let made = 0;

/** A valid track with a title of its own, about which nothing else is known. */
export function aTrack(overrides: Overrides = {}) {
  return trackFields.parse({ title: `Sketch ${++made}`, ...overrides });
}

export async function addTracks(deps: Deps, teamId: string, all: Overrides[]) {
  const tracks = all.map((overrides) => aTrack(overrides));
  const ids = await applyTracks(deps, teamId, tracks);
  return tracks.map((track, index) => ({ ...track, id: ids[index] as string }));
}

export async function addTrack(deps: Deps, teamId: string, overrides: Overrides = {}) {
  const track = aTrack(overrides);
  const [id] = await applyTracks(deps, teamId, [track]);
  return { ...track, id: id as string };
}
