import { page } from '#web/shell';

export const routes = [
  page('artist', '/catalogue', () => import('../features/catalogue/catalogue-page.tsx')),
  page('artist', '/catalogue/wanted', () => import('../features/catalogue/wanted-page.tsx')),
  page('artist', '/catalogue/new', () => import('../features/catalogue/new-track-page.tsx')),
  page('artist', '/catalogue/tracks/:trackId', () => import('../features/catalogue/track-page.tsx')),
  page('artist', '/catalogue/import', () => import('../features/catalogue/import/upload-page.tsx')),
  page('artist', '/catalogue/import/:importId', () => import('../features/catalogue/import/import-page.tsx')),
  page('artist', '/settings/briefs', () => import('../features/catalogue/preferences-page.tsx')),
];
