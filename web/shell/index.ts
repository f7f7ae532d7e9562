export { chooseTeam, useCurrentTeam, useTeam } from './current-team.ts';
export { page, useParam } from './page.ts';
export { signInPath, useMe, useViewer } from './viewer.ts';
