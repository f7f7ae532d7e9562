import { page } from '#web/shell';

export const routes = [
  page('supervisor', '/briefs/:briefId/review', () => import('../features/review/review-page.tsx')),
  page('public', '/shortlist/:token', () => import('../features/review/shared-shortlist-page.tsx')),
];
