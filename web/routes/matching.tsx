import { page } from '#web/shell';

export const routes = [page('artist', '/open-briefs', () => import('../features/matching/open-briefs-page.tsx'))];
