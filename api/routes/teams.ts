import {
  answerInvitation,
  cancelInvitation,
  createTeam,
  inviteMember,
  listMembers,
  removeMember,
  renameTeam,
  setRole,
} from '#core/accounts';
import { signedIn } from '../implement.ts';
import { answerWith, carryOut } from '../use-case.ts';

const routes = signedIn.teams;

export const teams = {
  create: routes.create.handler(answerWith(createTeam)),
  rename: routes.rename.handler(carryOut(renameTeam)),
  members: routes.members.handler(answerWith(listMembers)),
  invite: routes.invite.handler(carryOut(inviteMember)),
  cancelInvitation: routes.cancelInvitation.handler(carryOut(cancelInvitation)),
  answerInvitation: routes.answerInvitation.handler(carryOut(answerInvitation)),
  setRole: routes.setRole.handler(carryOut(setRole)),
  removeMember: routes.removeMember.handler(carryOut(removeMember)),
};
