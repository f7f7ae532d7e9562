import { useInfiniteQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { api, type Outputs } from '#web/api';
import { useTeam } from '#web/shell';
import { Badge, Button, ButtonLink, type Column, Empty, Loaded, LocalTime, Page, Row, Table } from '#web/ui';
import { StateBadge } from './state-badge.tsx';
import { VerificationNotice } from './verification-notice.tsx';

type Brief = Outputs['briefs']['list']['briefs'][number];

/** A draft has no figures yet, which is not the same as zero. */
const figure = (name: keyof Brief['funnel']) => (brief: Brief) =>
  brief.deadline ? brief.funnel[name].toLocaleString('en') : '–';

const COLUMNS: Column<Brief>[] = [
  {
    header: 'Brief',
    cell: ({ id, state, title }) => (
      <Link className="typed" to={`/briefs/${id}`}>
        <strong>{title ?? `Untitled ${state}`}</strong>
      </Link>
    ),
  },
  { header: 'State', cell: ({ state }) => <StateBadge state={state} /> },
  { header: 'When', cell: (brief) => <NextDate {...brief} /> },
  { header: 'Mailed', align: 'end', cell: figure('mailed') },
  {
    header: 'Pitches',
    align: 'end',
    cell: (brief) =>
      brief.funnel.pitched > 0 ? (
        <Row gap={2} justify="end">
          {brief.funnel.unopened > 0 && <Badge tone="accent">{brief.funnel.unopened} new</Badge>}
          <Link to={`/briefs/${brief.id}/review`}>Review {figure('pitched')(brief)}</Link>
        </Row>
      ) : (
        figure('pitched')(brief)
      ),
  },
  { header: 'Shortlisted', align: 'end', cell: figure('shortlisted') },
];

export default function BriefsPage() {
  const team = useTeam('supervisor');
  const query = useInfiniteQuery(
    api.briefs.list.infiniteOptions({
      input: (offset: number) => ({ teamId: team.id, offset }),
      initialPageParam: 0,
      getNextPageParam: (page) => page.nextOffset,
      select: (data) => data.pages.flatMap((page) => page.briefs),
      refetchInterval: 30_000,
    }),
  );
  const empty = (
    <Empty title="No briefs yet" action={<ButtonLink to="/briefs/new">Write the first</ButtonLink>}>
      Paste a brief as you would email it, and see who would get it before anything is sent.
    </Empty>
  );
  return (
    <Page
      title="Briefs"
      eyebrow={team.name}
      actions={
        <ButtonLink variant="primary" to="/briefs/new">
          New brief
        </ButtonLink>
      }
    >
      <VerificationNotice />
      <Loaded query={query} empty={empty}>
        {(briefs) => (
          <Table caption="Your team’s briefs" columns={COLUMNS} rows={briefs} rowKey={(brief) => brief.id} />
        )}
      </Loaded>
      {query.hasNextPage && (
        <Row justify="center">
          <Button busy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
            Show older briefs
          </Button>
        </Row>
      )}
    </Page>
  );
}

function NextDate({ state, deadline, decisionDate, updatedAt }: Brief) {
  const [words, moment] =
    state === 'open' && deadline
      ? ['Closes', deadline]
      : state === 'closed' && decisionDate
        ? ['Decision due', decisionDate]
        : ['Changed', updatedAt];
  return (
    <span>
      {words} <LocalTime value={moment} format="relative" />
    </span>
  );
}
