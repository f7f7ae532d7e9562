import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { api, type Outputs } from '#web/api';
import { Button, Disclosure, Empty, ErrorNotice, Form, Row, Select, Stack, Text } from '#web/ui';

type Reply = Outputs['inbound']['show'];
type Choice = Reply['choices'][number];

const nameOf = ({ title, team }: Choice) => (team ? `${title} (as ${team})` : title);

/** A button in the mail only picks the brief. The tap here makes the pitch, because mail scanners open links. */
export function ChooseBrief({ token, reply }: { token: string; reply: Reply }) {
  const tapped = useSearchParams()[0].get('brief');
  const choose = useMutation(api.inbound.choose.mutationOptions());
  const open = reply.choices.filter((choice) => choice.open);
  const picked = open.find(({ deliveryId }) => deliveryId === tapped);
  if (open.length === 0) return <Empty title="None of these briefs is open any more" />;

  const button = (choice: Choice) => (
    <Row key={choice.deliveryId}>
      <Button
        variant={choice === picked ? 'primary' : 'secondary'}
        busy={choose.isPending && choose.variables.deliveryIds.includes(choice.deliveryId)}
        onClick={() => choose.mutate({ token, deliveryIds: reply.links.map(() => choice.deliveryId) })}
      >
        Pitch to “{nameOf(choice)}”
      </Button>
    </Row>
  );
  const others = open.filter((choice) => choice !== picked).map(button);
  return (
    <Stack gap={3}>
      {picked ? button(picked) : others}
      <ErrorNotice error={choose.error} />
      {picked && others.length > 0 && (
        <Disclosure summary="Another brief">
          <Stack gap={3}>{others}</Stack>
        </Disclosure>
      )}
      {reply.links.length > 1 && (
        <Disclosure summary="Choose for each link">
          <ChooseForEach token={token} links={reply.links} open={open} />
        </Disclosure>
      )}
    </Stack>
  );
}

function ChooseForEach({ token, links, open }: { token: string; links: string[]; open: Choice[] }) {
  const [chosen, setChosen] = useState(links.map(() => ''));
  const choose = useMutation(api.inbound.choose.mutationOptions());
  return (
    <Form onSubmit={() => choose.mutate({ token, deliveryIds: chosen.map((id) => id || null) })} error={choose.error}>
      {links.map((link, at) => (
        <Select
          key={link}
          label={
            <Text as="span" typed>
              {link}
            </Text>
          }
          blank="Do not pitch this link"
          options={open.map((choice) => ({ value: choice.deliveryId, label: nameOf(choice) }))}
          value={chosen[at]}
          onChange={(event) => setChosen(chosen.with(at, event.target.value))}
        />
      ))}
      <Button type="submit" busy={choose.isPending}>
        Pitch these links
      </Button>
    </Form>
  );
}
