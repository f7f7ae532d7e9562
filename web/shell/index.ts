export { chooseTeam, useCurrentTeam, useTeam } from './current-team.ts';
export { page, useParam } from './page.ts';
export { HOME, KIND_WORDS } from './places.ts';
export { useSite } from './site.ts';
export { signInPath, useMe, useViewer } from './viewer.ts';
