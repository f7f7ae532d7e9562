import {
  type Actor,
  changeEmail,
  endAllSessions,
  endSession,
  listDemoAccounts,
  listInvitations,
  loadActor,
  renameUser,
  requestCode,
  signIn,
} from '#core/accounts';
import { DONE } from '#core/contract/values';
import type { Deps } from '#core/platform/deps';
import { clientAddress } from '../client-address.ts';
import { anyone, signedIn } from '../implement.ts';
import { clearSessionCookie, readSessionCookie, setSessionCookie } from '../session-cookie.ts';
import { carryOut } from '../use-case.ts';

const presentMe = async (deps: Deps, actor: Actor) => ({ ...actor, invitations: await listInvitations(deps, actor) });

export const accounts = {
  site: anyone.accounts.site.handler(async ({ context: { deps } }) => {
    const isLocal = deps.config.FAIRCUE_MODE === 'local';
    return {
      isLocal,
      mailpitUrl: (isLocal && deps.config.MAILPIT_URL) || null,
      demoAccounts: await listDemoAccounts(deps),
    };
  }),

  requestCode: anyone.accounts.requestCode.handler(async ({ context: { deps, request }, input }) => {
    await requestCode(deps, { ...input, client: clientAddress(request) });
    return DONE;
  }),

  signIn: anyone.accounts.signIn.handler(async ({ context: { deps, response }, input }) => {
    const { userId, session } = await signIn(deps, input);
    setSessionCookie(deps.config, response, session);
    return presentMe(deps, await loadActor(deps, userId));
  }),

  signOut: signedIn.accounts.signOut.handler(async ({ context: { deps, actor, request, response }, input }) => {
    if (input.everywhere) await endAllSessions(deps, actor);
    else await endSession(deps, readSessionCookie(deps.config, request) ?? '');
    clearSessionCookie(deps.config, response);
    return DONE;
  }),

  me: anyone.accounts.me.handler(async ({ context: { deps, actor } }) => ({
    me: actor && (await presentMe(deps, actor)),
  })),
  rename: signedIn.accounts.rename.handler(carryOut(renameUser)),
  changeEmail: signedIn.accounts.changeEmail.handler(carryOut(changeEmail)),
};
