import type { ReactNode } from 'react';
import type { Tone } from './badge.tsx';
import { errorMessage } from './errors.ts';

interface NoticeProps {
  tone?: Tone;
  title?: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}

export function Notice({ tone = 'info', title, action, children }: NoticeProps) {
  return (
    <div className="notice" data-tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
      <div>
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
      </div>
      {action}
    </div>
  );
}

export function ErrorNotice({ error, action }: { error: unknown; action?: ReactNode }) {
  if (!error) return null;
  return (
    <Notice tone="danger" action={action}>
      {errorMessage(error)}
    </Notice>
  );
}
