create table pitches (
  id uuid primary key default gen_random_uuid(),
  brief_id uuid not null references briefs on delete cascade,
  -- The terms that were in force when the pitch was made.
  revision_id uuid not null references brief_revisions on delete cascade,
  team_id uuid not null references teams on delete cascade,
  user_id uuid references users on delete set null,
  track_id uuid references tracks on delete set null,
  title text,
  url text not null,
  link_identity text not null,
  note text,
  source text not null check (source in ('mail', 'link', 'account')),
  -- Shared by the pitches that arrived together, which one "this was not me" takes back.
  receipt_id uuid not null default gen_random_uuid(),
  -- Null until a signed-in member states them.
  rights jsonb,
  -- The supervisor's side sees `state` at once. The artist sees `told_state`, which follows at `tell_at`,
  -- and until then a decision can be undone.
  state text not null default 'received',
  told_state text not null default 'received',
  tell_at timestamptz,
  created_at timestamptz not null,
  updated_at timestamptz not null,
  check (state in ('received', 'opened', 'shortlisted', 'selected', 'passed', 'withdrawn', 'ended', 'lapsed')),
  check (tell_at is not null or state = told_state)
);
-- Hashed, because a long link does not fit in an index entry.
create unique index pitches_one_per_link on pitches (brief_id, team_id, md5(link_identity)) where state <> 'withdrawn';
create index on pitches (brief_id, created_at);
create index on pitches (team_id, created_at);
create index on pitches (receipt_id);
create index on pitches (user_id);
create index on pitches (track_id) where track_id is not null;
create index on pitches (tell_at) where tell_at is not null;

create table pitch_events (
  id bigint generated always as identity primary key,
  pitch_id uuid not null references pitches on delete cascade,
  kind text not null,
  -- Null where the clock was the cause.
  actor_id uuid references users on delete set null,
  message text,
  -- The message waits for the operator.
  held boolean not null default false,
  -- Shared by the events of one decision, which is undone as a whole.
  decision_id uuid,
  created_at timestamptz not null,
  -- The artist sees an event only from this moment. A decision that was undone or overtaken in time never has one.
  told_at timestamptz,
  undone_at timestamptz,
  check (told_at is null or undone_at is null)
);
create index on pitch_events (pitch_id, id);
create index on pitch_events (decision_id) where decision_id is not null;

-- "Not for me".
create table declined_briefs (
  brief_id uuid not null references briefs on delete cascade,
  team_id uuid not null references teams on delete cascade,
  reason text not null,
  created_at timestamptz not null,
  primary key (brief_id, team_id)
);
create index on declined_briefs (team_id);
