import { page } from '#web/shell';

export const routes = [
  page('public', '/p/:token', () => import('../features/pitches/pitch-link-page.tsx')),
  page('public', '/not-me/:token', () => import('../features/pitches/not-me-page.tsx')),
  page('artist', '/open-briefs/:briefId', () => import('../features/pitches/open-brief-page.tsx')),
  page('artist', '/pitches', () => import('../features/pitches/pitches-page.tsx')),
  page('artist', '/pitches/:pitchId', () => import('../features/pitches/pitch-page.tsx')),
];
