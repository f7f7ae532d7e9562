import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, type Outputs } from '#web/api';
import { Button, Card, Form, fieldError, LocalTime, otherError, Table, TextField, toast, toastError } from '#web/ui';

interface InviteProps {
  teamId: string;
  invitations: Outputs['teams']['members']['invitations'];
}

export function InviteTeammates({ teamId, invitations }: InviteProps) {
  const [email, setEmail] = useState('');
  const cancel = useMutation(api.teams.cancelInvitation.mutationOptions({ onError: toastError }));
  const invite = useMutation(
    api.teams.invite.mutationOptions({
      onSuccess() {
        setEmail('');
        toast('The invitation is on its way.');
      },
    }),
  );

  return (
    <Card title="Invite a teammate" lead="They get one email, and join by signing in with that address.">
      <Form onSubmit={() => invite.mutate({ teamId, email })} error={otherError(invite.error, 'email')}>
        <TextField
          label="Their email address"
          type="email"
          autoComplete="off"
          value={email}
          onChange={(event) => setEmail(event.target.value)}
          error={fieldError(invite.error, 'email')}
        />
        <Button type="submit" variant="primary" busy={invite.isPending}>
          Send the invitation
        </Button>
      </Form>
      {invitations.length > 0 && (
        <Table
          caption="Open invitations"
          rows={invitations}
          rowKey={({ id }) => id}
          columns={[
            { header: 'Invited', cell: (invitation) => invitation.email },
            { header: 'Expires', cell: ({ expiresAt }) => <LocalTime value={expiresAt} format="date" /> },
            {
              header: 'Actions',
              hideHeader: true,
              align: 'end',
              cell: ({ id }) => (
                <Button size="small" variant="quiet" onClick={() => cancel.mutate({ teamId, invitationId: id })}>
                  Take back
                </Button>
              ),
            },
          ]}
        />
      )}
    </Card>
  );
}
