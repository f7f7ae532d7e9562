import { useMemo } from 'react';
import { Select, type SelectProps } from './field.tsx';

export const localTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Pass a stored zone as `include`: browsers disagree on names, such as Asia/Kolkata and Asia/Calcutta. */
export function TimeZoneSelect({ include, ...select }: SelectProps & { include?: string | null }) {
  const options = useMemo(() => {
    const zones = new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', localTimeZone(), include || 'UTC']);
    return [...zones].sort().map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }));
  }, [include]);
  return <Select options={options} {...select} />;
}

const DAY = { day: 'numeric', month: 'short', year: 'numeric' } as const;
const FORMATS = {
  date: DAY,
  time: { ...DAY, hour: 'numeric', minute: '2-digit' },
  deadline: { ...DAY, weekday: 'short', hour: 'numeric', minute: '2-digit', timeZoneName: 'short' },
} as const;

interface LocalTimeProps {
  /** An instant, or a calendar day such as `2027-03-01`, which is the same day everywhere. */
  value: string | Date;
  format?: keyof typeof FORMATS | 'relative';
  /** The reader's own, unless given. */
  timeZone?: string;
}

export function LocalTime({ value, format = 'time', timeZone }: LocalTimeProps) {
  const date = new Date(value);
  if (typeof value === 'string' && !value.includes('T')) {
    return <time dateTime={value}>{date.toLocaleDateString(undefined, { ...DAY, timeZone: 'UTC' })}</time>;
  }
  const written = (name: keyof typeof FORMATS) => date.toLocaleString(undefined, { ...FORMATS[name], timeZone });
  return (
    <time dateTime={date.toISOString()} title={written('deadline')}>
      {format === 'relative' ? fromNow(date) : written(format)}
    </time>
  );
}

const UNITS = [
  ['day', 86_400_000, 2],
  ['hour', 3_600_000, 1],
  ['minute', 60_000, 1],
] as const;

function fromNow(date: Date): string {
  const distance = date.getTime() - Date.now();
  const unit = UNITS.find(([, length, least]) => Math.abs(distance) >= length * least);
  if (!unit) return distance > 0 ? 'in under a minute' : 'just now';
  return new Intl.RelativeTimeFormat('en').format(Math.trunc(distance / unit[1]), unit[0]);
}
