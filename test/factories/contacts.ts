/** The token of this verified supervisor's join link. */
export async function joinToken(supervisor) {
  const { url } = await supervisor.api.contacts.makeJoinLink({ teamId: supervisor.teamId });
  return url.split('/').at(-1);
}

export async function joinContacts(artist, supervisor) {
  await artist.api.contacts.join({ teamId: artist.teamId, token: await joinToken(supervisor) });
}
