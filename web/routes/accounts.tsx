import { page } from '#web/shell';

export const routes = [
  page('public', '/', () => import('../features/home/home-page.tsx')),
  page('public', '/sign-in', () => import('../features/accounts/sign-in-page.tsx')),
  page('user', '/welcome', () => import('../features/accounts/welcome-page.tsx')),
  page('user', '/settings/account', () => import('../features/accounts/account-page.tsx')),
  page('user', '/settings/team', () => import('../features/accounts/team-page.tsx')),
];
