import { useMutation } from '@tanstack/react-query';
import { api, client, type Outputs } from '#web/api';
import { Button, Card, ErrorNotice, LocalTime, Notice, Row, Stack, Text } from '#web/ui';
import { ReasonButton } from './reason-button.tsx';
import { SuspensionButton } from './suspension-button.tsx';
import { HOLD_WORDS } from './words.ts';

type HeldText = Outputs['trust']['queue']['texts'][number];

export function HeldTextCard({ id: holdId, kind, author, texts, flags, createdAt }: HeldText) {
  const approve = useMutation(api.trust.approveText.mutationOptions());
  const distinct = new Map(flags.map((flag) => [flag.kind + flag.excerpt, flag]));
  return (
    <Card
      level={3}
      title={HOLD_WORDS[kind]}
      lead={
        <Text typed>
          {author && `${author.name}, ${author.company} · `}
          <LocalTime value={createdAt} format="relative" />
        </Text>
      }
    >
      {[...distinct].map(([key, { excerpt, reason }]) => (
        <Notice
          key={key}
          tone="warning"
          title={
            <Text as="span" typed>
              “{excerpt}”
            </Text>
          }
        >
          {reason}
        </Notice>
      ))}
      <Stack gap={2}>
        <div className="eyebrow">Everything that artists would read</div>
        {texts.map((text) => (
          <Text key={text} typed>
            {text}
          </Text>
        ))}
      </Stack>
      <ErrorNotice error={approve.error} />
      <Row gap={2}>
        <Button variant="primary" busy={approve.isPending} onClick={() => approve.mutate({ holdId })}>
          Let it go out
        </Button>
        <ReasonButton
          label="Reject"
          title="Reject this text?"
          confirm="Reject the text"
          hint="It is emailed to the author."
          onConfirm={(reason) => client.trust.rejectText({ holdId, reason })}
        />
        {author && <SuspensionButton supervisor={author} />}
      </Row>
    </Card>
  );
}
