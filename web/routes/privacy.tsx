import { page } from '#web/shell';

export const routes = [page('user', '/settings/privacy', () => import('../features/privacy/privacy-page.tsx'))];
