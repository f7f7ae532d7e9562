import { useMutation } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { Button, Form, TextArea } from '#web/ui';

/** Unsent text outlives the box, so moving to another pitch and back loses nothing. */
const drafts = new Map<string, string>();

interface ComposerProps {
  pitchId: string;
  name: 'note' | 'message';
  label: string;
  placeholder: string;
  hint?: ReactNode;
  action: string;
  onSend: (text: string) => Promise<unknown>;
}

export function Composer({ pitchId, action, onSend, ...field }: ComposerProps) {
  const key = `${pitchId} ${field.name}`;
  const [text, setText] = useState(drafts.get(key) ?? '');

  function write(next: string) {
    drafts.set(key, next);
    setText(next);
  }

  const send = useMutation({
    mutationFn: onSend,
    // Whatever was typed while it was on its way stays.
    onSuccess: (_, sent) => write((drafts.get(key) ?? '').replace(sent, '')),
  });

  return (
    <Form onSubmit={() => text.trim() && !send.isPending && send.mutate(text)} error={send.error}>
      <TextArea
        {...field}
        hideLabel
        rows={2}
        value={text}
        onChange={(event) => write(event.target.value)}
        onKeyDown={submitOnControlEnter}
      />
      {text && (
        <Button type="submit" size="small" variant="primary" busy={send.isPending}>
          {action}
        </Button>
      )}
    </Form>
  );
}

export function submitOnControlEnter(event: KeyboardEvent<HTMLTextAreaElement>) {
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) event.currentTarget.form?.requestSubmit();
}
