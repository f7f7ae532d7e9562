import { channel } from 'node:diagnostics_channel';

export interface Timing {
  of: 'request' | 'job';
  /** Few distinct values, and nothing that a user typed. */
  labels: Record<string, string | number>;
  ms: number;
}

const timings = channel('faircue:timing');

/** Costs nothing unless metrics are being served. */
export function reportTiming(timing: Timing): void {
  timings.publish(timing);
}

/** Returns the function that stops listening. */
export function onTiming(listen: (timing: Timing) => void): () => void {
  const listener = (message: unknown) => listen(message as Timing);
  timings.subscribe(listener);
  return () => void timings.unsubscribe(listener);
}
