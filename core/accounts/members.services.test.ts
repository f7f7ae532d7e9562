import { expect, test } from 'vitest';
import { useApp } from '#test/app';
import { createArtist, createTeammate, createUser } from '#test/factories/accounts';

const app = useApp();

test('an invited person joins once they accept, and hears no words of the inviter before', async () => {
  const owner = await createArtist(app, { teamName: 'Send us money', name: 'Send us more' });
  const guest = await createUser(app);
  await owner.api.teams.invite({ teamId: owner.teamId, email: guest.email });
  await app.runJobs();

  const [mail] = await app.mailTo(guest.email);
  const { me } = await guest.api.accounts.me();
  expect(mail.text).toContain(owner.email);
  expect(mail.raw + JSON.stringify(me)).not.toContain('Send us');

  await guest.api.teams.answerInvitation({ invitationId: me.invitations[0].id, accept: true });
  expect((await guest.api.accounts.me()).me.teams).toMatchObject([{ id: owner.teamId, role: 'member' }]);
});

test('an invitation is no use to anyone else, or once taken back', async () => {
  const [owner, guest, stranger] = [await createArtist(app), await createUser(app), await createUser(app)];
  const { teamId } = owner;
  await owner.api.teams.invite({ teamId, email: guest.email });
  const invitationId = (await owner.api.teams.members({ teamId })).invitations[0].id;

  await expect(stranger.api.teams.answerInvitation({ invitationId, accept: true })).rejects.toMatchObject({
    status: 404,
  });
  await owner.api.teams.cancelInvitation({ teamId, invitationId });
  await expect(guest.api.teams.answerInvitation({ invitationId, accept: true })).rejects.toMatchObject({ status: 404 });
  await app.runJobs();
  expect(await app.mailTo(guest.email)).toEqual([]);
});

test('only an owner removes others, and a removed member loses the team at once', async () => {
  const owner = await createArtist(app);
  const member = await createTeammate(app, owner);
  const { teamId } = owner;
  await expect(member.api.teams.removeMember({ teamId, userId: owner.userId })).rejects.toMatchObject({ status: 403 });
  await owner.api.teams.removeMember({ teamId, userId: member.userId });
  await expect(member.api.teams.members({ teamId })).rejects.toMatchObject({ status: 404 });
});

test('two owners leaving at once cannot leave the team without one', async () => {
  const first = await createArtist(app);
  const second = await createTeammate(app, first);
  const { teamId } = first;
  await first.api.teams.setRole({ teamId, userId: second.userId, role: 'owner' });
  const results = await Promise.allSettled(
    [first, second].map(({ api, userId }) => api.teams.removeMember({ teamId, userId })),
  );
  expect(results.map((result) => result.status).sort()).toEqual(['fulfilled', 'rejected']);
});
