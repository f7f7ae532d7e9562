import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, type Outputs } from '#web/api';
import {
  Badge,
  Button,
  Card,
  Form,
  fieldError,
  Loaded,
  LocalTime,
  otherError,
  Page,
  Row,
  Select,
  Text,
  TextField,
  type Tone,
} from '#web/ui';
import './delivery-page.css';

type Trail = Outputs['operations']['explainDelivery'][number];

const STATES: Record<Trail['steps'][number]['state'], [Tone, string]> = {
  fine: ['good', 'Fine'],
  wait: ['warning', 'Waiting'],
  stop: ['danger', 'Stopped'],
};

export default function DeliveryPage() {
  const [email, setEmail] = useState('');
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState('');
  const briefs = useQuery(
    api.operations.findBriefs.queryOptions({ input: { search }, placeholderData: keepPreviousData }),
  );
  const explain = useMutation(api.operations.explainDelivery.mutationOptions({ meta: { refresh: false } }));
  const briefId = (briefs.data?.find(({ id }) => id === chosen) ?? briefs.data?.[0])?.id;

  return (
    <Page
      title="Why did this artist not get this brief?"
      lead="Follows a brief from matching to the mail server, and shows where it got to."
      back={{ to: '/operator/health', label: 'Health' }}
      width="narrow"
    >
      <Form
        onSubmit={() => briefId && explain.mutate({ email, briefId })}
        onChange={explain.reset}
        error={otherError(explain.error, 'email')}
      >
        <TextField
          label="The artist's email address"
          type="email"
          autoComplete="off"
          value={email}
          onChange={(event) => setEmail(event.target.value)}
          error={fieldError(explain.error, 'email')}
        />
        <TextField
          label="Find the brief"
          hint="Part of its title, or a link to it."
          optional
          maxLength={300}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        <Loaded
          query={briefs}
          empty={<Text muted>{search ? 'No published brief fits that.' : 'No brief has been published yet.'}</Text>}
        >
          {(found) => (
            <Select
              label="Brief"
              options={found.map(({ id, title, team, state }) => ({
                value: id,
                label: `${title} (${team}, ${state})`,
              }))}
              value={briefId}
              onChange={(event) => setChosen(event.target.value)}
            />
          )}
        </Loaded>
        <Row>
          <Button type="submit" variant="primary" busy={explain.isPending} disabled={!briefId}>
            Follow the brief
          </Button>
        </Row>
      </Form>
      <div className="section" role="status">
        {explain.data?.map((trail) => (
          <TrailCard key={trail.teamId} {...trail} />
        ))}
      </div>
    </Page>
  );
}

function TrailCard({ team, steps }: Trail) {
  return (
    <Card title={team ?? 'No artist'}>
      <ol className="trail">
        {steps.map(({ state, text, at }) => (
          <li key={`${text} ${at}`}>
            <Badge tone={STATES[state][0]}>{STATES[state][1]}</Badge>
            <div>
              {text}
              {at && (
                <Text muted small>
                  <LocalTime value={at} />
                </Text>
              )}
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}
