import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '#web/api';
import { Button, Form, fieldError, otherError, Row, Text, TextField, toast } from '#web/ui';

interface CodeFormProps {
  label: string;
  email: string;
  onEmail: (email: string) => void;
  /** The words on the button that uses the code. */
  action: string;
  onCode: (proof: { email: string; code: string }) => Promise<unknown>;
}

/** Proves that someone can read an address: asks for it, mails a code, then asks for the code. */
export function CodeForm({ label, email, onEmail, action, onCode }: CodeFormProps) {
  const [sentTo, setSentTo] = useState<string>();
  const [code, setCode] = useState('');
  const prove = useMutation({ mutationFn: onCode, meta: { refresh: false } });
  const request = useMutation(
    api.accounts.requestCode.mutationOptions({
      meta: { refresh: false },
      onSuccess(_, input) {
        setSentTo(input.email);
        setCode('');
        prove.reset();
      },
    }),
  );

  if (sentTo !== email) {
    return (
      <Form key="email" onSubmit={() => request.mutate({ email })} error={otherError(request.error, 'email')}>
        <TextField
          label={label}
          type="email"
          autoComplete="email"
          value={email}
          onChange={(event) => onEmail(event.target.value)}
          error={fieldError(request.error, 'email')}
        />
        <Button type="submit" variant="primary" busy={request.isPending}>
          Email me a code
        </Button>
      </Form>
    );
  }

  const resend = () => request.mutate({ email }, { onSuccess: () => toast('A new code is on its way.') });
  return (
    <Form
      key="code"
      onSubmit={() => prove.mutate({ email, code })}
      error={request.error ?? otherError(prove.error, 'code')}
    >
      <Text>
        We are sending a six-digit code to <strong>{email}</strong>.
      </Text>
      <TextField
        label="Code"
        autoFocus
        inputMode="numeric"
        autoComplete="one-time-code"
        hint="If it has not come in a minute, look in your spam folder."
        value={code}
        onChange={(event) => setCode(event.target.value)}
        error={fieldError(prove.error, 'code')}
      />
      <Row gap={2}>
        <Button type="submit" variant="primary" busy={prove.isPending}>
          {action}
        </Button>
        <Button variant="quiet" busy={request.isPending} onClick={resend}>
          Send a new code
        </Button>
        <Button variant="quiet" onClick={() => setSentTo(undefined)}>
          Use another address
        </Button>
      </Row>
    </Form>
  );
}
