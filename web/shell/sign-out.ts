import { client } from '#web/api';
import { forgetDrafts } from './drafts.ts';

export async function signOut(input: { everywhere: boolean }): Promise<void> {
  await client.accounts.signOut(input);
  forgetDrafts();
  // A full load leaves nothing of this account in the page's memory.
  location.assign('/');
}
