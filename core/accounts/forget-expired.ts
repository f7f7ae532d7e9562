import type { Deps } from '#core/platform/deps';

export async function forgetExpired(deps: Deps): Promise<void> {
  for (const table of ['signInCodes', 'sessions', 'teamInvitations'] as const) {
    await deps.db.deleteFrom(table).where('expiresAt', '<', deps.now()).execute();
  }
}
