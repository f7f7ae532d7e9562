import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { Stack } from './layout.tsx';

interface TabsProps<Value extends string> {
  label: string;
  tabs: readonly { value: Value; label: string; count?: number }[];
  value: Value;
  onChange: (value: Value) => void;
  /** The chosen tab's content. */
  children: ReactNode;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Value extends string>({ label, tabs, value, onChange, children }: TabsProps<Value>) {
  const id = useId();

  function move(event: KeyboardEvent, from: number) {
    const step = STEPS[event.key];
    const next = step && tabs.at((from + step) % tabs.length);
    if (!next) return;
    onChange(next.value);
    document.getElementById(`${id}-${next.value}`)?.focus();
  }

  return (
    <Stack>
      <div className="tab-list" role="tablist" aria-label={label}>
        {tabs.map((tab, index) => (
          <button
            key={tab.value}
            id={`${id}-${tab.value}`}
            className="tab"
            type="button"
            role="tab"
            aria-selected={tab.value === value}
            aria-controls={id}
            tabIndex={tab.value === value ? 0 : -1}
            onClick={() => onChange(tab.value)}
            onKeyDown={(event) => move(event, index)}
          >
            {tab.label} {tab.count !== undefined && <span>{tab.count.toLocaleString('en')}</span>}
          </button>
        ))}
      </div>
      <Stack id={id} role="tabpanel" aria-labelledby={`${id}-${value}`}>
        {children}
      </Stack>
    </Stack>
  );
}
