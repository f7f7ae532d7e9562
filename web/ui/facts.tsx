import type { ReactNode } from 'react';

type Items = readonly (readonly [label: string, value: ReactNode])[];

/** A description list. A value that is null or empty reads "Not stated". */
export function Facts({ items }: { items: Items }) {
  return (
    <dl className="facts">
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{(value ?? '') === '' ? <span className="muted">Not stated</span> : value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A row of large numbers. */
export function Figures({ items }: { items: Items }) {
  return (
    <dl className="figures">
      {items.map(([label, value]) => (
        <div key={label}>
          <dt className="eyebrow">{label}</dt>
          <dd>{typeof value === 'number' ? value.toLocaleString('en') : value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Progress({ label, value, max = 1 }: { label: ReactNode; value: number; max?: number }) {
  return (
    <label className="progress">
      <span>{label}</span>
      <progress value={value} max={max} />
    </label>
  );
}
