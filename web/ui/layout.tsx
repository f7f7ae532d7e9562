import type { HTMLAttributes, ReactNode } from 'react';

interface BoxProps extends Omit<HTMLAttributes<HTMLElement>, 'style' | 'className'> {
  as?: 'div' | 'ul' | 'ol' | 'li' | 'span';
  /** A step of the spacing scale, from 4 px to 40 px. */
  gap?: 1 | 2 | 3 | 4 | 5 | 6;
}

const space = (step: number) => `var(--space-${step})`;

export function Stack({ as: Tag = 'div', gap = 4, ...rest }: BoxProps) {
  return <Tag className="stack" style={{ gap: space(gap) }} {...rest} />;
}

interface RowProps extends BoxProps {
  align?: 'start' | 'center' | 'end' | 'baseline';
  justify?: 'start' | 'center' | 'end' | 'space-between';
}

export function Row({ as: Tag = 'div', gap = 3, align = 'center', justify, ...rest }: RowProps) {
  return <Tag className="row" style={{ gap: space(gap), alignItems: align, justifyContent: justify }} {...rest} />;
}

/** As many equal columns as fit, each at least `min` rem wide. */
export function Grid({ as: Tag = 'div', gap = 4, min = 15, ...rest }: BoxProps & { min?: number }) {
  const gridTemplateColumns = `repeat(auto-fit, minmax(min(${min}rem, 100%), 1fr))`;
  return <Tag className="grid" style={{ gap: space(gap), gridTemplateColumns }} {...rest} />;
}

interface TextProps {
  as?: 'p' | 'span' | 'div';
  muted?: boolean;
  small?: boolean;
  /** Something a person typed: keeps its line breaks, and wraps long links. */
  typed?: boolean;
  children: ReactNode;
}

export function Text({ as: Tag = 'p', muted, small, typed, children }: TextProps) {
  const className = [muted && 'muted', small && 'small', typed && 'typed'].filter(Boolean).join(' ');
  return <Tag className={className}>{children}</Tag>;
}

export function Disclosure({ summary, open, children }: { summary: ReactNode; open?: boolean; children: ReactNode }) {
  return (
    <details className="disclosure" open={open}>
      <summary>{summary}</summary>
      <div>{children}</div>
    </details>
  );
}
