import { z } from 'zod';
import { vocals } from './track.ts';
import { line, list, required, text, unstated } from './values.ts';

export const soundItem = z.object({
  term: required(line(100), 'Enter a word or two.'),
  need: z.enum(['must', 'prefer', 'avoid']),
});
export type SoundItem = z.infer<typeof soundItem>;

const range = (min: number, max: number) =>
  z
    .object({ min: z.number().min(min).max(max), max: z.number().min(min).max(max) })
    .refine((value) => value.min <= value.max, 'The lower figure comes first.');

/** The music that a brief asks for: the supervisor's words, and what was read from them and then edited. */
export const sound = z.object({
  text: required(text(8000), 'Describe the music you need.'),
  items: list(soundItem, 150),
  bpm: unstated(range(20, 400)),
  lengthSeconds: unstated(range(0, 86_400)),
  vocals: unstated(vocals),
  /** Whether `vocals` is a hard rule. Otherwise it is a preference. */
  vocalsRequired: z.boolean().default(false),
  language: unstated(line(60)),
  clean: z.boolean().default(false),
  references: list(required(line(200), 'Enter a name.'), 30),
});
export type Sound = z.infer<typeof sound>;

export const EMPTY_SOUND: Sound = {
  text: '',
  items: [],
  bpm: null,
  lengthSeconds: null,
  vocals: null,
  vocalsRequired: false,
  language: null,
  clean: false,
  references: [],
};
