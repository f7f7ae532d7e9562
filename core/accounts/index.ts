export { type Actor, loadActor, requireOperator, requireOwner, requireTeam } from './actor.ts';
export { listMembers, removeMember, setRole } from './members.ts';
export { addOperator, listOperators, removeOperator } from './operators.ts';
export { endAllSessions, endSession, findSessionActor, openSession, type Session } from './sessions.ts';
export { createTeam, renameTeam } from './teams.ts';
export { confirmUser, renameUser } from './users.ts';
