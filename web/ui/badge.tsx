import type { ReactNode } from 'react';

export type Tone = 'neutral' | 'accent' | 'good' | 'warning' | 'danger' | 'info';

/** A status. */
export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

interface ChipProps {
  tone?: Tone;
  children: string;
  onClick?: () => void;
  onRemove?: () => void;
}

/** A tag, which can be either pressed or removed. */
export function Chip({ tone = 'neutral', children, onClick, onRemove }: ChipProps) {
  if (onClick) {
    return (
      <button type="button" className="chip" data-tone={tone} onClick={onClick}>
        {children}
      </button>
    );
  }
  return (
    <span className="chip" data-tone={tone}>
      {children}
      {onRemove && (
        <button type="button" aria-label={`Remove ${children}`} onClick={onRemove}>
          ×
        </button>
      )}
    </span>
  );
}
