import { page } from '#web/shell';

export const routes = [
  page('public', '/replies/:token', () => import('../features/inbound/reply-page.tsx')),
  page('public', '/try-a-reply', () => import('../features/inbound/trial-page.tsx')),
];
