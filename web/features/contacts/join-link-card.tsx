import { useMutation, useQuery } from '@tanstack/react-query';
import { api, client } from '#web/api';
import { Button, ButtonLink, Card, ConfirmButton, CopyField, ErrorNotice, Loaded, Notice, Row, Text } from '#web/ui';

export function JoinLinkCard({ teamId }: { teamId: string }) {
  const link = useQuery(api.contacts.joinLink.queryOptions({ input: { teamId } }));
  const make = useMutation(api.contacts.makeJoinLink.mutationOptions());

  return (
    <Card
      title="Your join link"
      lead="Send it from your own inbox. People choose to join, and can leave whenever they like."
    >
      <Loaded query={link}>
        {({ url, mayShare }) => {
          if (!mayShare) {
            return (
              <Notice
                action={
                  <ButtonLink size="small" to="/supervisor/profile">
                    Your profile
                  </ButtonLink>
                }
              >
                Only a verified supervisor can share a link, because it shows artists who you are.
              </Notice>
            );
          }
          if (!url) {
            return (
              <Row>
                <Button variant="primary" busy={make.isPending} onClick={() => make.mutate({ teamId })}>
                  Make a link
                </Button>
              </Row>
            );
          }
          return (
            <>
              <CopyField
                label="Join link"
                hideLabel
                value={url}
                hint="Anyone who has it can join, and then gets your invite-only briefs."
              />
              <Row>
                <ConfirmButton
                  size="small"
                  label="Revoke"
                  title="Revoke this link?"
                  confirm="Revoke the link"
                  onConfirm={() => client.contacts.revokeJoinLink({ teamId })}
                >
                  <Text>It stops working at once. Those who have joined stay, and you can make a new link.</Text>
                </ConfirmButton>
              </Row>
            </>
          );
        }}
      </Loaded>
      <ErrorNotice error={make.error} />
    </Card>
  );
}
