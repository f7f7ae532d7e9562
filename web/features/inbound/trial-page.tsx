import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, type Outputs } from '#web/api';
import {
  Button,
  Empty,
  ExternalLink,
  Form,
  fieldError,
  isRefusal,
  Loaded,
  Notice,
  otherError,
  Page,
  Select,
  TextArea,
  TextField,
} from '#web/ui';

type Digest = Outputs['inbound']['trialDigests'][number];

const EXAMPLE = 'This one should fit:\nhttps://audio.example/demo/first-light';

export default function TrialPage() {
  const query = useQuery(
    api.inbound.trialDigests.queryOptions({ refetchInterval: ({ state }) => state.data?.length === 0 && 3000 }),
  );
  if (isRefusal(query.error)) return <Page title="There is no such page" width="narrow" />;
  return (
    <Page
      title="Try a reply by mail"
      eyebrow="Local mode"
      lead="Mailpit cannot reply, so this page does. It sends a real mail, with the digest quoted, to Faircue’s inbound SMTP server."
      width="narrow"
    >
      <Loaded
        query={query}
        empty={
          <Empty title="No digest has gone out yet">
            Publish a brief that matches an artist, and its digest will appear here.
          </Empty>
        }
      >
        {(digests) => digests[0] && <TrialForm digests={digests} newest={digests[0]} />}
      </Loaded>
    </Page>
  );
}

const replyTo = (digest: Digest) => ({ digest, deliveryId: digest.briefs[0]?.deliveryId ?? '', from: digest.address });

function TrialForm({ digests, newest }: { digests: Digest[]; newest: Digest }) {
  const [{ digest, deliveryId, from }, setHeaders] = useState(replyTo(newest));
  const [text, setText] = useState(EXAMPLE);
  const send = useMutation(api.inbound.tryReply.mutationOptions({ meta: { refresh: false } }));
  const mailpitUrl = useQuery(api.accounts.site.queryOptions()).data?.mailpitUrl;

  return (
    <Form
      onSubmit={() => send.mutate({ mailId: digest.mailId, deliveryId: deliveryId || null, from, text })}
      error={otherError(send.error, 'from', 'text')}
    >
      <Select
        label="Digest"
        options={digests.map(({ mailId, address, subject }) => ({
          value: mailId,
          label: subject ? `${address}: ${subject}` : address,
        }))}
        value={digest.mailId}
        onChange={(event) => setHeaders(replyTo(digests[event.target.selectedIndex] ?? digest))}
      />
      <Select
        label="To"
        hint="A plain Reply to several briefs needs a code or title in the text, or Faircue asks which you meant."
        blank="The whole digest (a plain Reply)"
        options={digest.briefs.map((brief) => ({ value: brief.deliveryId, label: `${brief.code}: ${brief.title}` }))}
        value={deliveryId}
        onChange={(event) => setHeaders({ digest, from, deliveryId: event.target.value })}
      />
      <TextField
        label="From"
        type="email"
        hint="A reply from any other address is held until the recipient confirms it."
        value={from}
        onChange={(event) => setHeaders({ digest, deliveryId, from: event.target.value })}
        error={fieldError(send.error, 'from')}
      />
      <TextArea
        label="Reply"
        value={text}
        onChange={(event) => setText(event.target.value)}
        error={fieldError(send.error, 'text')}
      />
      <Button type="submit" variant="primary" busy={send.isPending}>
        Send the reply
      </Button>
      {send.isSuccess && (
        <Notice tone="good" title="The SMTP server took your reply">
          Faircue’s answer will reach{' '}
          {mailpitUrl ? <ExternalLink href={mailpitUrl}>the Mailpit inbox</ExternalLink> : 'Mailpit'} in a moment.
        </Notice>
      )}
    </Form>
  );
}
