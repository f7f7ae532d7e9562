-- Seen only by the brief's team.
create table pitch_notes (
  id uuid primary key default gen_random_uuid(),
  pitch_id uuid not null references pitches on delete cascade,
  author_id uuid references users on delete set null,
  text text not null,
  created_at timestamptz not null
);
create index on pitch_notes (pitch_id);
create index on pitch_notes (author_id);

create table pitch_messages (
  id uuid primary key,
  pitch_id uuid not null references pitches on delete cascade,
  side text not null check (side in ('supervisor', 'artist')),
  author_id uuid not null references users on delete cascade,
  text text not null,
  -- Only a sent message is seen by the other side.
  state text not null check (state in ('held', 'rejected', 'sent')),
  created_at timestamptz not null,
  read_at timestamptz
);
create index on pitch_messages (pitch_id, created_at);
create index on pitch_messages (author_id);

-- One person's reply address for one thread is this row's signed id.
create table thread_addresses (
  id uuid primary key default gen_random_uuid(),
  pitch_id uuid not null references pitches on delete cascade,
  user_id uuid not null references users on delete cascade,
  side text not null check (side in ('supervisor', 'artist')),
  unique (pitch_id, user_id, side)
);
create index on thread_addresses (user_id);

-- The link is this row's signed id, so it ends when it is revoked or when its maker leaves the team.
create table shortlist_shares (
  id uuid primary key default gen_random_uuid(),
  brief_id uuid not null unique references briefs on delete cascade,
  team_id uuid not null,
  user_id uuid not null,
  foreign key (team_id, user_id) references memberships (team_id, user_id) on delete cascade
);

-- Whether someone wants a brief's summaries. Without a row, only the person responsible for the brief gets them.
create table brief_followers (
  brief_id uuid not null references briefs on delete cascade,
  user_id uuid not null references users on delete cascade,
  following boolean not null,
  primary key (brief_id, user_id)
);

-- Each pitch is claimed by one summary, so one that commits late is not skipped.
create table summarised_pitches (
  pitch_id uuid primary key references pitches on delete cascade,
  brief_id uuid not null references briefs on delete cascade,
  summarised_at timestamptz not null
);
create index on summarised_pitches (brief_id, summarised_at);

-- A date that is moved gets a reminder of its own.
create table brief_reminders (
  brief_id uuid not null references briefs on delete cascade,
  occasion text not null check (occasion in ('deadline', 'decision-date')),
  due_at timestamptz not null,
  primary key (brief_id, occasion, due_at)
);
