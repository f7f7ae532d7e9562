// What reaches the outside world while workers are killed, Redis is wiped, PostgreSQL crashes and SMTP misbehaves.
// npm run bench -- faults [RECIPIENTS] [SEED]
import { type Fault, runFaults } from '#test/fault-run';

const [recipients = 2000, seed = 1] = process.argv.slice(2).map(Number);
const amidKills = (...faults: Fault[]): Fault[] => ['kill', 'kill', ...faults, 'kill', 'kill'];

const started = performance.now();
const tally = await runFaults({
  seed,
  recipients,
  workers: 3,
  perSecond: 100,
  waves: [amidKills('wipe Redis'), amidKills('crash PostgreSQL'), amidKills('crash PostgreSQL', 'wipe Redis')],
});
console.table({ ...tally, seconds: Math.round((performance.now() - started) / 1000) });

const { missing, digestsTwice, repeatsWithoutUnknown, unfinished, wronglySuppressed, lostReplies, doubledReplies } =
  tally;
if (
  missing ||
  digestsTwice ||
  repeatsWithoutUnknown ||
  unfinished ||
  wronglySuppressed ||
  lostReplies ||
  doubledReplies
) {
  console.error('A delivery guarantee was broken.');
  process.exitCode = 1;
}
