create table users (
  id uuid primary key default gen_random_uuid(),
  email text not null unique check (email = lower(email)),
  name text,
  is_operator boolean not null default false,
  -- When they last proved, with a code, that the address is theirs.
  confirmed_at timestamptz,
  created_at timestamptz not null default now()
);

create table teams (
  id uuid primary key default gen_random_uuid(),
  kind text not null check (kind in ('artist', 'supervisor')),
  name text not null,
  created_at timestamptz not null default now()
);

create table memberships (
  team_id uuid not null references teams on delete cascade,
  user_id uuid not null references users on delete cascade,
  role text not null check (role in ('owner', 'member')),
  created_at timestamptz not null default now(),
  primary key (team_id, user_id)
);
create index on memberships (user_id);

create table team_invitations (
  id uuid primary key default gen_random_uuid(),
  team_id uuid not null references teams on delete cascade,
  email text not null,
  invited_by uuid not null references users on delete cascade,
  expires_at timestamptz not null,
  unique (email, team_id)
);
create index on team_invitations (team_id);

create table sign_in_codes (
  id uuid primary key default gen_random_uuid(),
  email text not null,
  code_hash bytea not null,
  tries integer not null default 0,
  expires_at timestamptz not null
);
create index on sign_in_codes (email);

create table sessions (
  token_hash bytea primary key,
  user_id uuid not null references users on delete cascade,
  expires_at timestamptz not null
);
create index on sessions (user_id);
