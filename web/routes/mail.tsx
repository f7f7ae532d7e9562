import { page } from '#web/shell';

export const routes = [
  page('user', '/settings/mail', () => import('../features/mail/digest-settings-page.tsx')),
  page('public', '/unsubscribe/:token', () => import('../features/mail/unsubscribe-page.tsx')),
  page('public', '/confirm', () => import('../features/mail/confirm-page.tsx')),
  page('operator', '/operator/mail', () => import('../features/mail/previews-page.tsx')),
];
