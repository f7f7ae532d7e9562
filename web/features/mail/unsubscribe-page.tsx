import { useMutation, useQuery } from '@tanstack/react-query';
import { api } from '#web/api';
import { useParam } from '#web/shell';
import { Button, ButtonLink, Card, ErrorNotice, Loaded, Notice, Page, Row, Text } from '#web/ui';

export default function UnsubscribePage() {
  const input = { token: useParam('token') };
  const link = useQuery(api.digests.checkLink.queryOptions({ input }));
  const unsubscribe = useMutation(api.digests.unsubscribe.mutationOptions());
  return (
    <Page width="narrow" title="Stop digests">
      <Loaded query={link}>
        {({ subscribed }) =>
          subscribed ? (
            <Card>
              <Text>They stop at once, even one that is about to go. You still hear how your own pitches end.</Text>
              <Row>
                <Button variant="primary" busy={unsubscribe.isPending} onClick={() => unsubscribe.mutate(input)}>
                  Unsubscribe
                </Button>
              </Row>
              <ErrorNotice error={unsubscribe.error} />
            </Card>
          ) : (
            <Notice tone="good" title="You are unsubscribed">
              We will send you no more digests.
            </Notice>
          )
        }
      </Loaded>
      <Row>
        <ButtonLink to="/settings/mail" variant="quiet">
          {link.data?.subscribed ? 'Get them less often, or pause' : 'Open your digest settings'}
        </ButtonLink>
      </Row>
    </Page>
  );
}
