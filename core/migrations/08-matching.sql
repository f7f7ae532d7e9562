-- A team is matched to a brief once. Later runs rewrite the row, and empty `tracks` if nothing fits any more.
create table matches (
  brief_id uuid not null references briefs on delete cascade,
  team_id uuid not null references teams on delete cascade,
  score double precision not null,
  tracks jsonb not null,
  created_at timestamptz not null default now(),
  primary key (brief_id, team_id)
);
create index on matches (team_id, created_at);

-- What the index writer has yet to see. A row without a track only asks for the team to be matched again.
create table catalogue_changes (
  id bigint generated always as identity primary key,
  team_id uuid not null,
  track_id uuid,
  parent_id uuid,
  created_at timestamptz not null default now()
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000);

create function log_changed_tracks() returns trigger language plpgsql as $$
begin
  insert into catalogue_changes (team_id, track_id, parent_id) select team_id, id, parent_id from changed;
  return null;
end $$;

create trigger log_inserted after insert on tracks
  referencing new table as changed for each statement execute function log_changed_tracks();
-- The old row names the main mix that a version has left. The writer finds the new one itself.
create trigger log_updated after update on tracks
  referencing old table as changed for each statement execute function log_changed_tracks();
create trigger log_deleted after delete on tracks
  referencing old table as changed for each statement execute function log_changed_tracks();

create function log_changed_eligibility() returns trigger language plpgsql as $$
begin
  insert into catalogue_changes (team_id) values ((to_jsonb(new) ->> tg_argv[0])::uuid);
  return null;
end $$;

create trigger log_changed after insert or update on artist_preferences
  for each row execute function log_changed_eligibility('team_id');
create trigger log_changed after insert or update of standing on contacts
  for each row execute function log_changed_eligibility('artist_team_id');

-- Changes that are in the index, and that open briefs have yet to see. A row without a team stands for every team.
create table teams_to_rematch (
  id bigint generated always as identity primary key,
  team_id uuid
);

-- One row. Meilisearch holds a copy of the stamp, so an index that was wiped or restored is told from a current one.
create table search_index (
  only_row boolean primary key default true check (only_row),
  layout text not null,
  build uuid not null,
  batches integer not null,
  built_at timestamptz not null,
  -- The catalogue as it was when term_statistics was learnt, and how many of the sample had each size.
  catalogue_size integer not null default 0,
  sizes integer[] not null default '{}',
  changes_since_learning integer not null default 0
);

-- Learnt from a sample of the catalogue.
create table term_statistics (
  term text collate "C" primary key,
  tracks integer not null,
  companions text[] not null
);
