-- Work that is owed. A row is written with its cause and deleted when its handler succeeds.
create table outbox (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  queue text not null,
  bulk boolean not null default false,
  data jsonb not null,
  key text,
  request_id text,
  run_at timestamptz not null,
  offered_at timestamptz,
  attempts integer not null default 0,
  last_error text,
  failed_at timestamptz,
  created_at timestamptz not null default clock_timestamp()
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000);
create index on outbox (queue, bulk, run_at, created_at) where failed_at is null;
create unique index on outbox (name, key) where key is not null;

create table schedules (
  name text primary key,
  next_at timestamptz not null
);

-- Unlogged: it is written on every request, and a crash only forgives the current window.
create unlogged table throttles (
  key text primary key,
  count integer not null,
  resets_at timestamptz not null
);
