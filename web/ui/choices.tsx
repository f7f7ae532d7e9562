import type { ComponentProps, ReactNode } from 'react';
import { type FieldProps, useFieldNotes } from './field.tsx';

type ChoiceProps = Omit<FieldProps, 'optional'> & ComponentProps<'input'>;

function Choice({ label, hint, hideLabel, ...input }: Omit<ChoiceProps, 'error'>) {
  return (
    <label className="choice">
      <input {...input} />
      <span className={hideLabel ? 'visually-hidden' : undefined}>{label}</span>
      {hint && <span className="field-hint">{hint}</span>}
    </label>
  );
}

export function Checkbox({ error, ...choice }: ChoiceProps) {
  const { control, notes } = useFieldNotes({ error });
  return (
    <div className="field">
      <Choice type="checkbox" {...control} {...choice} />
      {notes}
    </div>
  );
}

/** Groups related controls under one legend. */
function Fieldset({ label, hideLabel, optional, children, ...rest }: FieldProps & { children: ReactNode }) {
  const { control, notes } = useFieldNotes(rest);
  return (
    <fieldset className="field" aria-describedby={control['aria-describedby']}>
      <legend className={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
        {optional && <span> (optional)</span>}
      </legend>
      {children}
      {notes}
    </fieldset>
  );
}

interface GroupProps extends FieldProps, Omit<ComponentProps<'input'>, 'value'> {
  name: string;
  options: readonly { value: string; label: ReactNode; hint?: ReactNode }[];
  inline?: boolean;
}

/** Spread `register(name)` on it, or control it with `value` and `onChange`. */
export function RadioGroup({ value, ...group }: GroupProps & { value?: string }) {
  return <Group type="radio" chosen={value === undefined ? undefined : [value]} {...group} />;
}

export function CheckboxGroup({ value, ...group }: GroupProps & { value?: readonly string[] }) {
  return <Group type="checkbox" chosen={value} {...group} />;
}

function Group(props: GroupProps & { chosen: readonly string[] | undefined }) {
  const { label, hint, error, optional, hideLabel, options, inline, chosen, ...input } = props;
  return (
    <Fieldset {...{ label, hint, error, optional, hideLabel }}>
      <div className="choices" data-inline={inline}>
        {options.map((option) => (
          <Choice key={option.value} checked={chosen?.includes(option.value)} {...input} {...option} />
        ))}
      </div>
    </Fieldset>
  );
}
