import type { ComponentProps, SubmitEvent } from 'react';
import { ErrorNotice } from './notice.tsx';

interface FormProps extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit: (event: SubmitEvent<HTMLFormElement>) => unknown;
  /** The last failure, shown under the fields, near the button that caused it. */
  error?: unknown;
}

export function Form({ onSubmit, error, children, ...rest }: FormProps) {
  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    onSubmit(event);
  }
  return (
    <form className="section" noValidate onSubmit={submit} {...rest}>
      {children}
      <ErrorNotice error={error} />
    </form>
  );
}
