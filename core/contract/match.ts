import { z } from 'zod';
import { id } from './values.ts';

/** Why a track fits a brief. */
export const fit = z.object({
  /** The brief's words that the track's tags answer. */
  reasons: z.array(z.string()),
  /** What to know before pitching it, such as "BPM not stated". */
  notes: z.array(z.string()),
});
export type Fit = z.infer<typeof fit>;

export const matchedTrack = fit.extend({ trackId: id, title: z.string(), artist: z.string().nullable() });
export type MatchedTrack = z.infer<typeof matchedTrack>;
