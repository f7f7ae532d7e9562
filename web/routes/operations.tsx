import { page } from '#web/shell';

export const routes = [page('operator', '/operator/health', () => import('../features/operations/health-page.tsx'))];
