import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Button, errorMessage, Form, TextField, toast } from '#web/ui';

interface NameFormProps {
  label: string;
  current: string;
  onSave: (name: string) => Promise<unknown>;
}

export function NameForm({ label, current, onSave }: NameFormProps) {
  const [name, setName] = useState(current);
  const save = useMutation({ mutationFn: () => onSave(name), onSuccess: () => toast('The name is saved.') });
  return (
    <Form onSubmit={() => save.mutate()}>
      <TextField
        label={label}
        value={name}
        onChange={(event) => setName(event.target.value)}
        error={save.error && errorMessage(save.error)}
      />
      <Button type="submit" busy={save.isPending}>
        Save the name
      </Button>
    </Form>
  );
}
