import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, client, type Outputs } from '#web/api';
import { useMe } from '#web/shell';
import { ButtonLink, Card, ConfirmButton, count, Loaded, Page, Row, Text, TextField } from '#web/ui';

export default function PrivacyPage() {
  const query = useQuery(api.privacy.foreseeDeletion.queryOptions());
  return (
    <Page title="Your data" width="narrow">
      <Card title="Take a copy">
        <Text>One JSON file with your account, settings and mail, and your teams’ tracks, briefs and pitches.</Text>
        <Row>
          <ButtonLink to="/api/me/export.json" reloadDocument>
            Download your data
          </ButtonLink>
        </Row>
      </Card>
      <Card title="Delete your account">
        <Loaded query={query}>{(foreseen) => <Deletion {...foreseen} />}</Loaded>
      </Card>
    </Page>
  );
}

function Deletion({ teams, liveBriefs }: Outputs['privacy']['foreseeDeletion']) {
  const me = useMe();
  const [email, setEmail] = useState('');
  async function deleteAccount() {
    await client.privacy.deleteAccount({ email });
    // A full load leaves nothing of the account in the page's memory.
    location.assign('/');
  }
  return (
    <>
      <Text>Your address, settings and stored mail are deleted at once.</Text>
      {teams.map(({ id, name, kind, isDeleted }) => (
        <Text key={id} typed>
          <strong>{name}</strong>{' '}
          {isDeleted
            ? `is deleted with its ${kind === 'artist' ? 'tracks and pitches' : 'briefs and contacts'}, since you are its only member.`
            : 'stays with your teammates, and so does what you added to it.'}
        </Text>
      ))}
      {liveBriefs > 0 && (
        <Text>We withdraw {count(liveBriefs, 'live brief', 'live briefs')} and tell the artists who pitched.</Text>
      )}
      <Row>
        <ConfirmButton
          variant="danger"
          label="Delete my account"
          title="Delete your account?"
          confirm="Delete it for good"
          onConfirm={deleteAccount}
        >
          <Text>This cannot be undone.</Text>
          <TextField
            label="Type your email address to confirm"
            hint={me.email}
            type="email"
            autoComplete="off"
            value={email}
            onChange={(event) => setEmail(event.target.value)}
          />
        </ConfirmButton>
      </Row>
    </>
  );
}
