-- Null means unknown in every column that describes a track.
create table tracks (
  id uuid primary key default gen_random_uuid(),
  team_id uuid not null references teams on delete cascade,
  -- The main mix that this is a version of. Groups are one level deep.
  parent_id uuid references tracks on delete set null check (parent_id <> id),
  title text not null,
  artist text,
  album text,
  version text,
  url text,
  genres text[] not null default '{}',
  moods text[] not null default '{}',
  instruments text[] not null default '{}',
  tags text[] not null default '{}',
  sounds_like text[] not null default '{}',
  description text,
  bpm double precision,
  key text,
  duration_seconds integer,
  vocals text check (vocals in ('instrumental', 'male', 'female', 'vocal')),
  language text,
  explicit boolean,
  isrc text,
  available text[] not null default '{}',
  master_share double precision,
  publishing_share double precision,
  one_stop boolean,
  has_samples boolean,
  is_cover boolean,
  clearance_contact text,
  -- Text without case or accents, so that look-ups do not depend on the server's locale.
  title_key text collate "C" not null default '',
  artist_key text collate "C" not null default '',
  search_text text collate "C" not null default '',
  archived_at timestamptz,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);
create index on tracks (team_id, title_key, artist_key);
create index on tracks (team_id, isrc) where isrc is not null;
create index on tracks (parent_id) where parent_id is not null;

-- A team without a row has these defaults.
create table artist_preferences (
  team_id uuid primary key references teams on delete cascade,
  -- The least all-in fee worth a mail.
  fee_floor double precision check (fee_floor > 0),
  fee_currency text not null default 'USD',
  excluded_categories text[] not null default '{}',
  excluded_project_types text[] not null default '{}',
  accepts_unpaid boolean not null default false,
  accepts_rights_transfer boolean not null default false,
  named_in_previews boolean not null default false
);

create table track_imports (
  id uuid primary key default gen_random_uuid(),
  team_id uuid not null references teams on delete cascade,
  file_name text not null,
  state text not null check (state in ('checking', 'ready', 'stopped', 'applying', 'done')),
  choices jsonb not null,
  -- Counts the owner's corrections, so that a check of older choices can tell that it is stale.
  round integer not null default 1,
  layout jsonb,
  obstacle text,
  forecast jsonb not null,
  -- What has been written so far. It commits with each batch, so a new worker goes on from row `outcome.rows`.
  outcome jsonb not null,
  created_at timestamptz not null
);
create index on track_imports (team_id, created_at);

-- The uploaded file, in pieces, until it has been applied.
create table track_import_chunks (
  import_id uuid not null references track_imports on delete cascade,
  position integer not null,
  bytes bytea not null,
  primary key (import_id, position)
);
alter table track_import_chunks alter bytes set storage external;

create table track_import_findings (
  import_id uuid not null references track_imports on delete cascade,
  kind text not null check (kind in ('added', 'updated', 'doubted', 'rejected')),
  row integer not null,
  title text,
  details jsonb not null,
  -- A rejected row as it came, less its file paths and earnings.
  cells jsonb,
  primary key (import_id, kind, row)
);

-- A null role remembers that the team leaves this column out.
create table remembered_columns (
  team_id uuid not null references teams on delete cascade,
  name text not null,
  role text,
  primary key (team_id, name)
);
