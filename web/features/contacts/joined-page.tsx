import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { api, client, type Outputs } from '#web/api';
import { useTeam } from '#web/shell';
import { ConfirmButton, Empty, Loaded, LocalTime, Page, Table, Text } from '#web/ui';
import { DigestReminder } from './digest-reminder.tsx';

type ContactList = Outputs['contacts']['joined'][number];

export default function JoinedPage() {
  const teamId = useTeam('artist').id;
  const joined = useQuery(api.contacts.joined.queryOptions({ input: { teamId } }));
  const empty = (
    <Empty title="You are on no contact list">A supervisor you work with can send you a link to join theirs.</Empty>
  );

  const leave = ({ supervisorTeamId }: ContactList) => (
    <ConfirmButton
      size="small"
      label="Leave"
      title="Leave this contact list?"
      confirm="Leave the list"
      onConfirm={() => client.contacts.leave({ teamId, supervisorTeamId })}
    >
      <Text>
        You get no more invitations from them. Your pitches stand, and their briefs can still match your tracks.
      </Text>
    </ConfirmButton>
  );

  return (
    <Page
      width="narrow"
      title="Contact lists"
      lead="Supervisors who may invite you to a brief, whether or not your tags match it."
    >
      <Loaded query={joined} empty={empty}>
        {(lists) => (
          <>
            <DigestReminder />
            <Table
              caption="Contact lists"
              rows={lists}
              rowKey={(list) => list.supervisorTeamId}
              columns={[
                { header: 'Supervisor', cell: whose },
                { header: 'Joined', cell: ({ joinedAt }) => <LocalTime value={joinedAt} format="date" /> },
                { header: 'Leave', hideHeader: true, align: 'end', cell: leave },
              ]}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function whose({ supervisor }: ContactList) {
  if (!supervisor) return 'A supervisor who is not verified at present';
  return (
    <Text typed>
      <Link to={`/supervisors/${supervisor.userId}`}>{supervisor.name}</Link>, {supervisor.company}
    </Text>
  );
}
