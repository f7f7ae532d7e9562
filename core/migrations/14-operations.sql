-- A row is written before each backup is taken, so a restored database knows when it was saved.
create table backups (
  id uuid primary key default gen_random_uuid(),
  started_at timestamptz not null,
  finished_at timestamptz,
  -- Tells whether the installation that restores it has the same SECRET.
  secret_check bytea not null,
  -- Local mode makes its own SECRET, which nobody else holds, so its backups carry it.
  local_secret text
);

-- A recurring job writes this, which proves the whole way from the outbox through Redis to a worker.
create table worker_heartbeat (
  only_row boolean primary key default true check (only_row),
  seen_at timestamptz not null
);
