import { z } from 'zod';
import { loadPublicBrief } from '#core/briefs';
import type { PublicBrief } from '#core/contract/brief';
import { localTime } from '#core/contract/brief-words';
import { UNDECIDED } from '#core/contract/pitch';
import { id } from '#core/contract/values';
import { Button, type Content, defineMail, Facts, Heading, Text } from '#core/mail';
import type { Deps } from '#core/platform/deps';
import { after, DAY } from '#core/platform/time';
import { loadReaders } from '../followers.ts';
import { reviewUrl } from '../review-url.ts';

const schema = z.object({ briefId: id, occasion: z.enum(['deadline', 'decision-date']) });
export type Reminder = z.infer<typeof schema>;

type Brief = Pick<PublicBrief, 'title' | 'decisionDate' | 'timeZone'>;
type Counts = Record<'all' | 'unopened' | 'waiting', number>;

export default defineMail({
  kind: 'review-reminder',
  lane: 'notice',
  schema,
  async compose(deps, { briefId, occasion }, mail) {
    const brief = await loadPublicBrief(deps, briefId);
    if (!brief || brief.state === 'open' || brief.state === 'withdrawn') return null;
    if (!(await loadReaders(deps, briefId)).some(({ userId }) => userId === mail.userId)) return null;
    const counts = await countPitches(deps, briefId);
    const url = reviewUrl(deps.config, briefId);
    if (occasion === 'deadline') return atDeadline(brief.content, counts, url);
    const isDue = new Date(brief.content.decisionDate) <= deps.now();
    return isDue && counts.waiting > 0 ? atDecisionDate(brief.content, counts, url) : null;
  },
  preview: (config) =>
    atDeadline(
      { title: 'Warm folk for a bakery ad', decisionDate: '2030-03-15T17:00:00Z', timeZone: 'Europe/London' },
      { all: 24, unopened: 9, waiting: 15 },
      reviewUrl(config, 'example'),
    ),
});

function countPitches(deps: Deps, briefId: string): Promise<Counts> {
  return deps.db
    .selectFrom('pitches')
    .select(({ fn }) => [
      fn.countAll<number>().filterWhere('state', '<>', 'withdrawn').as('all'),
      fn.countAll<number>().filterWhere('state', '=', 'received').as('unopened'),
      fn.countAll<number>().filterWhere('state', 'in', UNDECIDED).as('waiting'),
    ])
    .where('briefId', '=', briefId)
    .executeTakeFirstOrThrow();
}

const rowsOf = ({ all, unopened, waiting }: Counts) => [
  { label: 'Pitches', value: all.toLocaleString('en') },
  { label: 'Not yet opened', value: unopened.toLocaleString('en') },
  { label: 'Waiting for an outcome', value: waiting.toLocaleString('en') },
];

function atDeadline({ title, decisionDate, timeZone }: Brief, counts: Counts, url: string): Content {
  return {
    subject: `Pitching has closed: ${title}`,
    body: (
      <>
        <Heading>Pitching has closed</Heading>
        <Text>The deadline for “{title}” has passed.</Text>
        <Facts rows={rowsOf(counts)} />
        {counts.waiting > 0 && <Text>Artists expect to hear by {localTime(decisionDate, timeZone)}.</Text>}
        {counts.all === 0 && <Text>Nobody pitched. You can duplicate the brief and try again with wider terms.</Text>}
        <Button href={url}>Open the review screen</Button>
      </>
    ),
  };
}

function atDecisionDate({ title, decisionDate, timeZone }: Brief, counts: Counts, url: string): Content {
  return {
    subject: `Artists are waiting for your decision: ${title}`,
    body: (
      <>
        <Heading>Your decision date has come</Heading>
        <Text>Some pitches to “{title}” have no outcome yet. A shortlisted pitch is still waiting too.</Text>
        <Facts rows={rowsOf(counts)} />
        <Text>
          You can pass on many at once. Any that are left on{' '}
          {localTime(after(new Date(decisionDate), 7 * DAY), timeZone)} will be closed without a decision, and their
          artists told so.
        </Text>
        <Button href={url}>Decide now</Button>
      </>
    ),
  };
}
