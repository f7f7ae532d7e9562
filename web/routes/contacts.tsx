import { page } from '#web/shell';

export const routes = [
  page('supervisor', '/contacts', () => import('../features/contacts/contacts-page.tsx')),
  page('public', '/join/:token', () => import('../features/contacts/join-page.tsx')),
  page('artist', '/supervisors-joined', () => import('../features/contacts/joined-page.tsx')),
];
