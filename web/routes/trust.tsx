import { page } from '#web/shell';

export const routes = [
  page('public', '/scams', () => import('../features/trust/scams-page.tsx')),
  page('public', '/report', () => import('../features/trust/report-page.tsx')),
  page('public', '/supervisors/:userId', () => import('../features/trust/supervisor-page.tsx')),
  page('supervisor', '/supervisor/profile', () => import('../features/trust/profile-page.tsx')),
  page('operator', '/operator', () => import('../features/trust/queue-page.tsx')),
  page('operator', '/operator/supervisors', () => import('../features/trust/supervisors-page.tsx')),
  page('operator', '/operator/audit', () => import('../features/trust/audit-page.tsx')),
];
