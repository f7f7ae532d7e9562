import type { CSSProperties, ReactNode } from 'react';
import { Badge, type Column, LocalTime, Section, Table, Text } from '#web/ui';
import { figure, type Health } from './health.ts';
import './mail-flow.css';

type Day = Health['days'][number];

/** Shares of a day's mail past which mailbox providers start to distrust a sender. */
const MOST = { bounced: 0.02, complaints: 0.001 };

function watched(header: string, field: keyof typeof MOST): Column<Day> {
  return {
    header,
    align: 'end',
    cell(day) {
      const share = day[field] / Math.max(day.sent + day.bounced, day[field], 1);
      if (share <= MOST[field]) return figure(day[field]);
      return <Badge tone="warning">{`${figure(day[field])} (${(100 * share).toFixed(1)}%)`}</Badge>;
    },
  };
}

export function MailFlow({ days, actions }: Pick<Health, 'days'> & { actions: ReactNode }) {
  const busiest = Math.max(1, ...days.map((day) => day.sent));
  const shown = days.slice(0, 1 + days.findLastIndex((day) => Object.values(day).some((value) => Number(value) > 0)));
  return (
    <Section
      title="Mail"
      lead="The last 14 days, by the UTC day that each mail was queued. Sent means that the mail server took it."
      actions={actions}
    >
      {shown.length === 0 ? (
        <Text muted>No mail has been queued in that time.</Text>
      ) : (
        <Table
          caption="Mail by day"
          scroll
          rows={shown}
          rowKey={({ day }) => day}
          columns={[
            {
              header: 'Day',
              cell: ({ day }) => (
                <span className="mail-day">
                  <LocalTime value={day.slice(0, 10)} />
                </span>
              ),
            },
            {
              header: 'Sent',
              cell: ({ sent }) => (
                <span className="mail-volume" style={{ '--share': sent / busiest } as CSSProperties}>
                  {figure(sent)}
                </span>
              ),
            },
            watched('Bounced', 'bounced'),
            watched('Complaints', 'complaints'),
            { header: 'Failed', align: 'end', cell: ({ failed }) => figure(failed) },
            { header: 'Unknown', align: 'end', cell: ({ unknown }) => figure(unknown) },
            { header: 'Waiting', align: 'end', cell: ({ queued }) => figure(queued) },
          ]}
        />
      )}
    </Section>
  );
}

export function UnknownSends({ sends }: { sends: Health['unknownSends'] }) {
  if (sends.length === 0) return <Section title="Unknown sends" lead="None in the last 14 days." />;
  return (
    <Section
      title="Unknown sends"
      lead="The mail server fell silent after taking these, so they may or may not have arrived. An unknown digest is not sent again: its open briefs go into the next one. The latest 50 are shown."
    >
      <Table
        caption="Unknown sends"
        rows={sends}
        rowKey={(mail) => mail.id}
        columns={[
          { header: 'When', cell: ({ claimedAt }) => claimedAt && <LocalTime value={claimedAt} /> },
          { header: 'Kind', cell: (mail) => mail.kind },
          { header: 'To', cell: (mail) => mail.address },
          { header: 'Detail', cell: (mail) => mail.detail },
        ]}
      />
    </Section>
  );
}
