import type { Outputs } from '#web/api';

export type Health = Outputs['operations']['health'];

export const figure = (value: number) => value.toLocaleString('en');

export function duration(seconds: number): string {
  if (seconds < 120) return `${Math.round(seconds)} s`;
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${figure(Math.round(seconds / 3600))} h`;
}
