import { type ComponentProps, useState } from 'react';
import { ConfirmButton, TextArea } from '#web/ui';

interface Props extends Omit<ComponentProps<typeof ConfirmButton>, 'onConfirm'> {
  /** Who will read the reason. */
  hint: string;
  onConfirm: (reason: string) => Promise<unknown>;
}

/** A ruling that needs a reason. */
export function ReasonButton({ hint, onConfirm, children, ...button }: Props) {
  const [reason, setReason] = useState('');
  return (
    <ConfirmButton {...button} onConfirm={() => onConfirm(reason)}>
      {children}
      <TextArea
        label="Reason"
        hint={hint}
        rows={3}
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
    </ConfirmButton>
  );
}
