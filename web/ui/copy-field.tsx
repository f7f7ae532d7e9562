import { useRef, useState } from 'react';
import { Button } from './button.tsx';
import { Field, type FieldProps } from './field.tsx';
import { toastError } from './toast.tsx';

export function CopyField({ value, ...field }: FieldProps & { value: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(value);
    } catch {
      input.current?.select();
      toastError('Your browser would not copy it. The text is selected, so you can copy it yourself.');
    }
  }

  return (
    <Field {...field}>
      {(control) => (
        <div className="copy-field">
          <input
            ref={input}
            className="control"
            readOnly
            value={value}
            onFocus={(event) => event.target.select()}
            {...control}
          />
          <Button onClick={copy} onBlur={() => setCopied(undefined)} aria-live="polite">
            {copied === value ? 'Copied' : 'Copy'}
          </Button>
        </div>
      )}
    </Field>
  );
}
