-- One person's consent and cadence, for all of their artist teams. Without a row they get no digests.
create table subscriptions (
  user_id uuid primary key references users on delete cascade,
  -- When they last asked for digests. Null while they want none.
  consented_at timestamptz,
  cadence text not null check (cadence in ('as-it-happens', 'daily', 'weekly')),
  hour integer not null check (hour between 0 and 23),
  -- Monday is 1.
  weekday integer not null check (weekday between 1 and 7),
  time_zone text not null,
  send_early boolean not null,
  paused_until timestamptz,
  -- The next daily or weekly turn.
  next_slot_at timestamptz check ((next_slot_at is null) = (cadence = 'as-it-happens')),
  last_digest_at timestamptz
);
create index on subscriptions (next_slot_at) where consented_at is not null;

-- A brief in one person's digest, for one of their teams. Its id is signed into the reply address and the pitch link.
-- These rows, and no cursor, are the record of what has been sent.
create table deliveries (
  id uuid primary key default gen_random_uuid(),
  brief_id uuid not null references briefs on delete cascade,
  team_id uuid not null references teams on delete cascade,
  user_id uuid not null references users on delete cascade,
  mail_id uuid not null references mails on delete cascade,
  -- The revision that the mail showed.
  revision_id uuid not null references brief_revisions on delete cascade
);
create index on deliveries (brief_id, team_id, user_id);
create index on deliveries (mail_id);
create index on deliveries (user_id);
create index on deliveries (team_id);

-- The newest revision of a brief that a person was sent a notice about.
create table announcements (
  brief_id uuid not null references briefs on delete cascade,
  user_id uuid not null references users on delete cascade,
  revision_id uuid not null references brief_revisions on delete cascade,
  primary key (brief_id, user_id)
);
create index on announcements (user_id);
