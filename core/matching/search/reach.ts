import { type Condition, has } from '../scoring/conditions.ts';
import type { Option, Query } from '../scoring/query.ts';

/** Tags come in clusters, so a second term narrows a search less than its share of the catalogue suggests. */
const CLUSTERING = 3;
/** Narrowing a branch costs Meilisearch about as much, for each term named, as sending this many tracks. */
const TRACKS_PER_TERM = 1;
const MOST_TERMS = 300;
const MOST_DEPTH = 6;

/** The tracks whose best options are those on the way to this one, and which still lack `needed` points. */
interface Branch {
  option: Option | undefined;
  next: number;
  answered: number[];
  needed: number;
  share: number;
  branches?: Branch[];
}

/**
 * A condition that every track with at least `points` meets, and few others. Undefined if no track can have so many.
 *
 * Such a track has some best option, then a second best, and so on, which makes a tree of conjunctions. The whole
 * tree is too large to send, but cutting a branch short only lets more tracks through. So the branches that hold
 * the most tracks are narrowed first, while that saves more than it costs.
 */
export function reaching(query: Query, points: number): Condition | undefined {
  const root: Branch = { option: undefined, next: 0, answered: [], needed: points, share: 1 };
  root.branches = branchesOf(query, root);
  const open = [...root.branches];
  for (let terms = open.length; open.length > 0 && terms < MOST_TERMS; ) {
    const widest = open.reduce((a, b) => (b.share > a.share ? b : a));
    open.splice(open.indexOf(widest), 1);
    const tracks = widest.share * query.statistics.catalogueSize;
    if (tracks < 2 * TRACKS_PER_TERM) break;
    if (widest.needed <= 0 || widest.answered.length >= MOST_DEPTH) continue;
    const branches = branchesOf(query, widest);
    if (tracks < TRACKS_PER_TERM * branches.length) continue;
    widest.branches = branches;
    open.push(...branches);
    terms += branches.length;
  }
  return toCondition(root.branches);
}

function branchesOf({ options, wishCount }: Query, from: Branch): Branch[] {
  const branches: Branch[] = [];
  const bestLater = new Float64Array(wishCount);
  let allLater = 0;
  for (let at = options.length - 1; at >= from.next; at--) {
    const option = options[at];
    if (!option || from.answered.includes(option.wish)) continue;
    allLater += option.points - (bestLater[option.wish] ?? 0);
    bestLater[option.wish] = option.points;
    if (allLater < from.needed) continue;
    branches.push({
      option,
      next: at + 1,
      answered: [...from.answered, option.wish],
      needed: from.needed - option.points,
      share: from.share * (from.option ? Math.min(1, CLUSTERING * option.share) : option.share),
    });
  }
  return branches;
}

function toCondition(branches: Branch[]): Condition | undefined {
  const enough = new Set(branches.flatMap(({ option, branches }) => (option && !branches ? option.term : [])));
  const either = branches.flatMap(({ option, branches }): Condition[] => {
    const rest = option && branches && !enough.has(option.term) && toCondition(branches);
    return rest ? [{ all: [has(option.term), rest] }] : [];
  });
  if (enough.size > 0) either.push(has(...enough));
  return either.length > 0 ? { either } : undefined;
}

const STEPS = 100;

/** A guess at the points that only `share` of the catalogue reaches, if terms fell on tracks by chance. */
export function pointsOfTop({ options }: Query, share: number): number {
  const byWish = [...Map.groupBy(options, (option) => option.wish).values()];
  const most = byWish.slice(0, 8).reduce((sum, [best]) => sum + (best?.points ?? 0), 0);
  let chances = new Float64Array(STEPS + 1).fill(1, 0, 1);
  for (const answers of byWish) {
    const next = new Float64Array(STEPS + 1);
    let unanswered = 1;
    const shift = (steps: number, chance: number) => {
      for (let from = 0; from <= STEPS; from++) {
        const to = Math.min(STEPS, from + steps);
        next[to] = (next[to] ?? 0) + (chances[from] ?? 0) * chance;
      }
    };
    for (const answer of answers) {
      shift(Math.floor((STEPS * answer.points) / most), unanswered * answer.share);
      unanswered *= 1 - answer.share;
    }
    shift(0, unanswered);
    chances = next;
  }
  let [step, reached] = [STEPS + 1, 0];
  while (step > 0 && reached < share) reached += chances[--step] ?? 0;
  return (step * most) / STEPS;
}
