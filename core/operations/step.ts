/** One fact on a brief's way to an artist: it let the brief through, is holding it for now, or stopped it. */
export interface Step {
  state: 'fine' | 'wait' | 'stop';
  text: string;
  at: Date | null;
}

const step =
  (state: Step['state']) =>
  (text: string, at: Date | null = null): Step => ({ state, text, at });

export const fine = step('fine');
export const wait = step('wait');
export const stop = step('stop');
