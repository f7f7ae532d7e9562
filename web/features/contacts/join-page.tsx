import { useMutation, useQuery } from '@tanstack/react-query';
import { useLocation } from 'react-router';
import { api } from '#web/api';
import { chooseTeam, signInPath, useCurrentTeam, useParam, useViewer } from '#web/shell';
import { Button, ButtonLink, Form, Loaded, Loading, Notice, Page, Row, Select, Stack } from '#web/ui';
import { SupervisorBadge } from '../trust/supervisor-badge.tsx';
import { DigestReminder } from './digest-reminder.tsx';

export default function JoinPage() {
  const token = useParam('token');
  const inviter = useQuery(api.contacts.inviter.queryOptions({ input: { token } }));
  const name = inviter.data?.supervisor.name;

  return (
    <Page width="narrow" title={name ? `Join ${name}’s contact list` : 'Join a contact list'}>
      <Loaded query={inviter}>
        {({ supervisor, supervisorTeamId }) => (
          <>
            <SupervisorBadge supervisor={supervisor} />
            <ul>
              <li>Their team can invite you to its briefs, even if you have no catalogue here.</li>
              <li>Joining shows them your team’s name: not your email address, and not your tracks.</li>
              <li>It is free, it grants no rights, and you can leave whenever you like.</li>
            </ul>
            <Consent token={token} supervisorTeamId={supervisorTeamId} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

interface Invitation {
  token: string;
  supervisorTeamId: string;
}

function Consent(invitation: Invitation) {
  const { pathname: next } = useLocation();
  const viewer = useViewer();
  const team = useCurrentTeam('artist');
  if (viewer === undefined) return <Loading />;
  if (team) return <JoinAs teamId={team.id} {...invitation} />;

  const welcome = `/welcome?${new URLSearchParams({ kind: 'artist', next })}`;
  return (
    <Row>
      <ButtonLink variant="primary" to={viewer ? welcome : signInPath(next)}>
        {viewer ? 'Name your artist team to join' : 'Sign in or sign up to join'}
      </ButtonLink>
    </Row>
  );
}

function JoinAs({ teamId, token, supervisorTeamId }: Invitation & { teamId: string }) {
  const teams = useViewer()?.teams.filter((team) => team.kind === 'artist') ?? [];
  const joined = useQuery(api.contacts.joined.queryOptions({ input: { teamId } }));
  const join = useMutation(api.contacts.join.mutationOptions());

  return (
    <Stack>
      {teams.length > 1 && (
        <Select
          label="Your team"
          options={teams.map(({ id, name }) => ({ value: id, label: name }))}
          value={teamId}
          onChange={(event) => chooseTeam(event.target.value)}
        />
      )}
      <Loaded query={joined}>
        {(lists) =>
          lists.some((list) => list.supervisorTeamId === supervisorTeamId) ? (
            <>
              <Notice
                tone="good"
                title="You are on the list"
                action={
                  <ButtonLink size="small" to="/supervisors-joined">
                    Your contact lists
                  </ButtonLink>
                }
              />
              <DigestReminder />
            </>
          ) : (
            <Form error={join.error} onSubmit={() => join.mutate({ teamId, token })}>
              <Row>
                <Button type="submit" variant="primary" busy={join.isPending}>
                  Join the list
                </Button>
              </Row>
            </Form>
          )
        }
      </Loaded>
    </Stack>
  );
}
