import { z } from 'zod';
import { line, list, required, text, unstated, webLink } from './values.ts';

export const VOCALS = ['instrumental', 'male', 'female', 'vocal'] as const;
export const vocals = z.enum(VOCALS);
export type Vocals = z.infer<typeof vocals>;

export const DELIVERABLES = ['instrumental', 'clean', 'stems', 'cutdowns'] as const;
export const deliverable = z.enum(DELIVERABLES);
export type Deliverable = z.infer<typeof deliverable>;

const tags = list(required(line(200), 'A tag cannot be empty.'), 200);
const percent = z.number().min(0).max(100);

/** What an owner says of a track. Only the title is required, and null means unknown. */
export const trackFields = z.object({
  title: required(line(300), 'A track needs a title.'),
  artist: unstated(line(300)),
  album: unstated(line(300)),
  /** What sets this apart from the main mix, such as "Instrumental" or "30 s". */
  version: unstated(line(100)),
  url: unstated(webLink),
  genres: tags,
  moods: tags,
  instruments: tags,
  tags,
  soundsLike: tags,
  description: unstated(text(5000)),
  bpm: unstated(z.number().min(20).max(400)),
  key: unstated(line(20)),
  durationSeconds: unstated(z.number().int().min(1).max(86_400)),
  vocals: unstated(vocals),
  language: unstated(line(60)),
  explicit: unstated(z.boolean()),
  isrc: unstated(z.string().regex(/^[A-Z]{2}[A-Z0-9]{3}\d{7}$/, 'An ISRC has 12 characters, like ZZAAA2600001.')),
  /** Versions that the owner can supply. */
  available: list(deliverable, DELIVERABLES.length),
  masterShare: unstated(percent),
  publishingShare: unstated(percent),
  oneStop: unstated(z.boolean()),
  hasSamples: unstated(z.boolean()),
  isCover: unstated(z.boolean()),
  clearanceContact: unstated(line(300)),
});
export type TrackFields = z.infer<typeof trackFields>;
