import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router';
import { client } from '#web/api';
import { Button, Card, Form, fieldError, LocalTime, Notice, otherError, Page, Row, Text, TextField } from '#web/ui';

export default function ConfirmPage() {
  const [code, setCode] = useState('');
  const check = useMutation({ mutationFn: () => client.mail.confirm({ code }), meta: { refresh: false } });
  const sentAt = check.data?.sentAt;
  return (
    <Page width="narrow" title="Did we send it?" lead="Every mail from Faircue ends with a code of its own.">
      <Card>
        <Form onSubmit={() => check.mutate()} error={otherError(check.error, 'code')}>
          <TextField
            label="The mail’s code"
            hint="Like 7K2M-Q9XD-40TB"
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            maxLength={60}
            value={code}
            onChange={({ target }) => {
              setCode(target.value);
              check.reset();
            }}
            error={fieldError(check.error, 'code')}
          />
          <Row>
            <Button type="submit" variant="primary" busy={check.isPending}>
              Check the code
            </Button>
          </Row>
        </Form>
      </Card>
      {sentAt && (
        <Notice tone="good" title="We sent a mail with this code">
          It left on <LocalTime value={sentAt} format="deadline" />. A code can be copied, so if your mail is dated much
          later, or asks for money, it is not ours.
        </Notice>
      )}
      {sentAt === null && (
        <Notice tone="danger" title="We know of no mail with this code">
          Check what you typed. If it is right, do not answer the mail or follow its links.
        </Notice>
      )}
      <Text muted>
        Faircue never asks for money or bank details. Learn <Link to="/scams">the signs of a fee scam</Link>, or{' '}
        <Link to="/report">report a mail</Link>.
      </Text>
    </Page>
  );
}
