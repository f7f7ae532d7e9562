-- A row has two halves. `joined_at` is the artist's consent to be invited; `standing` is the supervisor's private view,
-- which also applies to teams that pitched without joining, and outlasts leaving.
create table contacts (
  supervisor_team_id uuid not null references teams on delete cascade,
  artist_team_id uuid not null references teams on delete cascade,
  standing text not null default 'normal' check (standing in ('normal', 'favoured', 'blocked')),
  joined_at timestamptz,
  -- Whose link was followed. Artists are shown this person's reviewed profile, never the team's unreviewed name.
  supervisor_id uuid references users on delete set null,
  primary key (supervisor_team_id, artist_team_id)
);
create index on contacts (artist_team_id);

create view invitable_contacts as
select supervisor_team_id, artist_team_id, standing
from contacts
where joined_at is not null and standing <> 'blocked';

-- The link is this row's signed id, so deleting the row revokes it.
create table join_links (
  id uuid primary key default gen_random_uuid(),
  team_id uuid not null,
  user_id uuid not null,
  created_at timestamptz not null,
  unique (team_id, user_id),
  foreign key (team_id, user_id) references memberships (team_id, user_id) on delete cascade
);
