import type { ReactNode } from 'react';
import type { Outputs } from '#web/api';
import { Page } from '#web/ui';
import './import.css';

export type TrackImport = Outputs['catalogue']['import'];

const STEPS = ['Upload', 'Columns', 'Preview', 'Import'] as const;

interface WizardProps {
  step: (typeof STEPS)[number];
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Wizard({ step, children, ...heading }: WizardProps) {
  return (
    <Page title="Import tracks" back={{ to: '/catalogue', label: 'Catalogue' }} {...heading}>
      <ol className="steps" aria-label="Steps">
        {STEPS.map((name) => (
          <li key={name} aria-current={name === step ? 'step' : undefined}>
            {name}
          </li>
        ))}
      </ol>
      {children}
    </Page>
  );
}
