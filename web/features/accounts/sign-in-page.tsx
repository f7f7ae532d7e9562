import { useState } from 'react';
import { Link, Navigate } from 'react-router';
import { api, client, queryClient } from '#web/api';
import { HOME, useCurrentTeam, useSite, useViewer } from '#web/shell';
import { Button, Card, ExternalLink, Page, Row, Stack, Text } from '#web/ui';
import { CodeForm } from './code-form.tsx';
import { useNextPath } from './next-path.ts';

export default function SignInPage() {
  const me = useViewer();
  const team = useCurrentTeam();
  const next = useNextPath();
  const [email, setEmail] = useState('');

  if (me) {
    const start = me.isOperator ? '/operator' : '/welcome';
    const home = team ? HOME[team.kind] : start;
    return <Navigate replace to={next ?? (me.invitations.length > 0 ? '/welcome' : home)} />;
  }

  async function signIn(proof: { email: string; code: string }) {
    const me = await client.accounts.signIn(proof);
    queryClient.setQueryData(api.accounts.me.queryKey(), { me });
  }

  return (
    <Page
      width="narrow"
      title="Sign in or join"
      lead="There is no password. If you are new, this makes your free account."
    >
      <CodeForm label="Email address" email={email} onEmail={setEmail} action="Sign in" onCode={signIn} />
      <LocalHelp onChoose={setEmail} />
    </Page>
  );
}

function LocalHelp({ onChoose }: { onChoose: (email: string) => void }) {
  const site = useSite();
  if (!site?.mailpitUrl) return null;
  return (
    <Card title="This Faircue is running on your machine">
      <Text>
        No email leaves it, so any address works. Your code arrives in{' '}
        <ExternalLink href={site.mailpitUrl}>the Mailpit inbox</ExternalLink>. Mailpit cannot reply, so to answer a
        digest, <Link to="/try-a-reply">try a reply</Link>.
      </Text>
      {site.demoAccounts.length > 0 && (
        <Stack as="ul" gap={2} aria-label="Fictional demo accounts">
          {site.demoAccounts.map(({ email, role }) => (
            <Row as="li" key={email}>
              <Button size="small" onClick={() => onChoose(email)}>
                {email}
              </Button>
              <Text as="span" small muted>
                {role}
              </Text>
            </Row>
          ))}
        </Stack>
      )}
    </Card>
  );
}
