import { type Condition, has } from '../scoring/conditions.ts';
import type { Band } from './bands.ts';
import type { Lever } from './levers.ts';

/** Tags come in clusters, so a second term narrows a search less than its share of the catalogue suggests. */
const CLUSTERING = 1.5;
/** Naming one more term costs Meilisearch about as much as sending one track, and more in a large catalogue. */
const tracksPerTerm = (catalogueSize: number) => 1 + catalogueSize / 60_000;
/** Terms that together are on so few tracks are fetched outright, which keeps them out of the tree. */
const RARE_TRACKS = 20;
const MOST_TERMS = 200;
const MOST_DEPTH = 8;

/** The tracks whose strongest terms are those on the way to this one. */
interface Branch {
  term: string;
  /** The first lever that may follow. */
  next: number;
  /** The points earned so far for each wish. */
  earned: Float64Array;
  needed: number;
  tagsLeft: number;
  depth: number;
  tracks: number;
  branches?: Branch[];
}

export interface Reach {
  levers: Lever[];
  wishCount: number;
  catalogueSize: number;
  /** At 1, a track may have all the strongest levers at once. At 7, it is taken to have at most every seventh. */
  stride: number;
}

/**
 * A condition that every track of a band with at least this fit meets, and few others. Undefined if none can.
 *
 * Such a track has a strongest term, then a second, and so on, which makes a tree of conjunctions. The whole tree is
 * too large to send, but cutting a branch short only lets more tracks through. So the branches that hold the most
 * tracks are narrowed first, while that saves more than it costs.
 */
export function reaching(
  { levers, wishCount, catalogueSize, stride }: Reach,
  band: Band,
  fit: number,
): Condition | undefined {
  const root: Branch = {
    term: '',
    next: 0,
    earned: new Float64Array(wishCount),
    needed: fit,
    tagsLeft: band.most,
    depth: 0,
    tracks: band.tracks,
  };
  if (branchesOf(root, levers, band, 1).length === 0) return undefined;
  const rare = rarest(levers, band);
  const common = levers.filter((lever) => !rare.has(lever));
  const cost = tracksPerTerm(catalogueSize);

  const top = branchesOf(root, common, band, stride);
  const open = [...top];
  for (let terms = open.length; open.length > 0 && terms < MOST_TERMS; ) {
    const widest = open.reduce((a, b) => (b.tracks > a.tracks ? b : a));
    open.splice(open.indexOf(widest), 1);
    if (widest.tracks < cost) break;
    if (widest.needed <= 0 || widest.depth >= MOST_DEPTH) continue;
    const branches = branchesOf(widest, common, band, stride);
    if (widest.tracks < cost * branches.length) continue;
    widest.branches = branches;
    open.push(...branches);
    terms += branches.length;
  }
  return toCondition([...top, ...Array.from(rare, ({ term }) => ({ term }))]);
}

function rarest(levers: Lever[], band: Band): Set<Lever> {
  let room = RARE_TRACKS;
  return new Set(
    levers
      .toSorted((a, b) => a.share - b.share)
      .filter(({ share }) => {
        room -= share * band.richness * band.tracks;
        return room >= 0;
      }),
  );
}

/** The levers that could come next, given the best that those after them could add. */
function branchesOf(from: Branch, levers: Lever[], band: Band, stride: number): Branch[] {
  const branches: Branch[] = [];
  const bestLater = from.earned.slice();
  const tagGains: number[] = [];
  let [allLater, factsLater] = [0, 0];
  for (let at = levers.length - 1; at >= from.next; at--) {
    const lever = levers[at] as Lever;
    const tagsLeft = from.tagsLeft - Number(lever.isTag);
    let gain = 0;
    for (const { wish, points } of lever.gains) {
      gain += Math.max(0, points - (from.earned[wish] ?? 0));
      allLater += Math.max(0, points - (bestLater[wish] ?? 0));
      bestLater[wish] = Math.max(points, bestLater[wish] ?? 0);
    }
    if (gain === 0 || tagsLeft < 0) continue;
    if (Math.min(allLater, gain + factsLater + sumOfBest(tagGains, tagsLeft, stride)) >= from.needed) {
      const earned = from.earned.slice();
      for (const { wish, points } of lever.gains) earned[wish] = Math.max(points, earned[wish] ?? 0);
      const share = Math.min(1, lever.share * band.richness * (from.depth > 0 ? CLUSTERING : 1));
      branches.push({
        term: lever.term,
        next: at + 1,
        earned,
        needed: from.needed - gain,
        tagsLeft,
        depth: from.depth + 1,
        tracks: from.tracks * share,
      });
    }
    if (lever.isTag) tagGains.splice(tagGains.findLastIndex((other) => other > gain) + 1, 0, gain);
    else factsLater += gain;
  }
  return branches;
}

function sumOfBest(values: number[], count: number, stride: number): number {
  let sum = 0;
  for (let at = 0; at < count && at * stride < values.length; at++) sum += values[at * stride] ?? 0;
  return sum;
}

function toCondition(branches: Pick<Branch, 'term' | 'branches'>[]): Condition | undefined {
  const enough = branches.filter((branch) => !branch.branches).map(({ term }) => term);
  const either = branches.flatMap(({ term, branches }): Condition[] => {
    const rest = branches && toCondition(branches);
    return rest ? [{ all: [has(term), rest] }] : [];
  });
  if (enough.length > 0) either.push(has(...enough));
  return either.length > 0 ? { either } : undefined;
}
