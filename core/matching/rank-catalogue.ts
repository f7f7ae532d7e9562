import type { Deps } from '#core/platform/deps';
import { prepareQuery } from './catalogue-statistics.ts';
import { readBrief } from './reading/read-brief.ts';
import { explainFit } from './scoring/explain-fit.ts';
import { isWorthMailing } from './scoring/score.ts';
import { findBestSongs } from './search/best-songs.ts';

/** The best songs for a brief's text, whoever owns them. `notify` says which are good enough to mail. */
export async function rankCatalogue(deps: Deps, text: string, count: number) {
  const query = await prepareQuery(deps, readBrief(text));
  const songs = await findBestSongs(deps, query, count);
  return songs.map((track) => ({
    trackId: track.id,
    score: track.score,
    fit: track.fit,
    notify: isWorthMailing(query, track, deps.config.MATCH_THRESHOLD),
    ...explainFit(query, track),
  }));
}
