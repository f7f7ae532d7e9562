// npm run bench -- matching CATALOGUE [TIMES...]
// Times the preview, and the search under it, beside an exhaustive scan and PostgreSQL's full-text search.
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { previewMatches, rankCatalogue, readBrief, rebuildIndex } from '#core/matching';
import type { Deps } from '#core/platform/deps';
import { withScratch } from '../cli/with-scratch.ts';
import { prepareQuery } from '../core/matching/catalogue-statistics.ts';
import { loadCatalogue } from '../core/matching/load-tracks.ts';
import type { Profile } from '../core/matching/scoring/profile.ts';
import { brokenRules, scoreTrack } from '../core/matching/scoring/score.ts';
import { indexFullText, rankByTerms, rankByWords } from './support/full-text.ts';
import { BRIEFS } from './support/invented-briefs.ts';
import { loadArtists } from './support/jamendo.ts';

const TOP = 50;
const ROUNDS = 3;
const [path, ...sizes] = process.argv.slice(2);
if (!path) throw new Error('usage: npm run bench -- matching CATALOGUE [TIMES...]');

const rows = [];
for (const times of sizes.length > 0 ? sizes.map(Number) : [1, 10]) {
  rows.push(await withScratch((deps) => measure(deps, path, times)));
  console.log(rows.at(-1));
}

async function measure(deps: Deps, path: string, times: number) {
  await loadArtists(deps, path, { times });
  await varyCopies(deps, times);
  const indexing = await timed(() => rebuildIndex(deps));
  await indexFullText(deps);
  await sql`vacuum analyze`.execute(deps.db);
  const { recall, scans, tracks } = await compareWithScan(deps);
  globalThis.gc?.();

  const team = { id: randomUUID(), kind: 'supervisor', name: 'Bench', role: 'owner' } as const;
  const actor = { userId: randomUUID(), email: 'bench@example.com', name: null, isOperator: false, teams: [team] };
  const timings = { preview: [] as number[], search: [] as number[], terms: [] as number[], words: [] as number[] };
  // They take turns, so that other load on the machine falls on each alike. The first round only warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    if (round === 1) for (const each of Object.values(timings)) each.length = 0;
    for (const text of BRIEFS) {
      const { sound, oneStop } = readBrief(text);
      timings.preview.push(
        await timed(() => previewMatches(deps, actor, { teamId: team.id, sound, oneStop, mostTeams: 100 })),
      );
      timings.search.push(await timed(() => rankCatalogue(deps, text, TOP)));
      const query = await prepareQuery(deps, { sound, oneStop });
      timings.terms.push(await timed(() => rankByTerms(deps, query, TOP)));
      timings.words.push(await timed(() => rankByWords(deps, sound, TOP)));
    }
  }
  return {
    tracks,
    'indexing, s': Math.round(indexing / 100) / 10,
    'share of the exhaustive top 50': recall,
    'preview, ms': summary(timings.preview),
    'top 50 through Meilisearch, ms': summary(timings.search),
    'top 50 by PostgreSQL, same terms, ms': summary(timings.terms),
    'top 50 by PostgreSQL, bare words, ms': summary(timings.words),
    'top 50 by exhaustive scan in memory, ms': summary(scans),
  };
}

/** Exact copies would fill any top 50 with ties. So each copied track takes its moods from another track. */
async function varyCopies({ db }: Deps, times: number): Promise<void> {
  if (times === 1) return;
  await sql`
    with copies as (
      select id, lead(moods) over (partition by genres[1] order by id) as moods from tracks where artist ~ ' \\d+$'
    )
    update tracks set moods = copies.moods from copies where copies.id = tracks.id and copies.moods <> tracks.moods
  `.execute(db);
}

async function compareWithScan(deps: Deps) {
  const profiles: Profile[] = [];
  for await (const batch of loadCatalogue(deps, 20_000)) {
    for (const { terms, size, bpm, seconds } of batch) profiles.push({ terms, size, bpm, seconds });
  }
  const scans: number[] = [];
  let [found, wanted] = [0, 0];
  for (const text of BRIEFS) {
    const query = await prepareQuery(deps, readBrief(text));
    const started = performance.now();
    const scores = Float64Array.from(profiles, (track) =>
      brokenRules(query, track).length > 0 ? -1 : scoreTrack(query, track).score,
    );
    const best = scores
      .sort()
      .slice(-TOP)
      .filter((score) => score >= 0);
    scans.push(performance.now() - started);
    wanted += best.length;
    found += (await rankCatalogue(deps, text, TOP)).filter(({ score }) => score >= (best[0] ?? 0)).length;
  }
  return { recall: found / wanted, scans, tracks: profiles.length };
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1);
  return `median ${at(0.5)}, mean ${(times.reduce((a, b) => a + b) / times.length).toFixed(1)}, p95 ${at(0.95)}`;
}
