import { z } from 'zod';
import { paidFee } from './brief.ts';
import { sound } from './sound.ts';
import { id } from './values.ts';

/** What a brief's text says, for the form to show and the supervisor to correct. */
export const briefReading = z.object({ sound, fee: paidFee.nullable(), oneStop: z.boolean() });
export type BriefReading = z.infer<typeof briefReading>;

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
