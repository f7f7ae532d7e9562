-- A row is never edited by its author: a change is a new row, so what the operator approves is what they read.
create table supervisor_profiles (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users on delete cascade,
  email text not null,
  name text not null,
  company text not null,
  website text,
  credits text,
  state text not null default 'pending' check (state in ('pending', 'approved', 'rejected')),
  checks text[] not null default '{}',
  reason text,
  submitted_at timestamptz not null,
  decided_at timestamptz,
  unique (user_id, state)
);

-- It outlives the account, with only a keyed hash of the address, so that signing up again is noticed.
create table suspensions (
  id uuid primary key default gen_random_uuid(),
  user_id uuid unique references users on delete set null,
  address_hash bytea not null,
  reason text not null,
  suspended_at timestamptz not null
);
create index on suspensions (address_hash);

-- The only people whose words may reach an artist, and the only version of who they are.
create view verified_supervisors as
select p.user_id, p.name, p.company, p.website, p.credits, p.checks, p.decided_at as verified_at
from supervisor_profiles p
join users u on u.id = p.user_id and u.email = p.email
where p.state = 'approved' and not exists (select from suspensions s where s.user_id = p.user_id);

create table holds (
  id uuid primary key default gen_random_uuid(),
  author_id uuid not null references users on delete cascade,
  subject_kind text not null check (subject_kind in ('brief-revision', 'decision', 'message')),
  subject_id uuid not null,
  texts text[] not null,
  flags jsonb not null,
  state text not null default 'waiting' check (state in ('waiting', 'approved', 'rejected')),
  reason text,
  created_at timestamptz not null,
  decided_at timestamptz
);
create unique index on holds (subject_kind, subject_id) where state = 'waiting';
create index on holds (author_id);

create table reports (
  id uuid primary key default gen_random_uuid(),
  reporter_id uuid references users on delete set null,
  supervisor_id uuid references users on delete set null,
  -- The reported brief or mail as it read at the time. It is dropped when the report is closed.
  evidence text,
  concern text not null,
  details text,
  created_at timestamptz not null,
  closed_at timestamptz
);
create index on reports (created_at) where closed_at is null;
create index on reports (supervisor_id);
create index on reports (reporter_id);

-- People appear by id alone and with no foreign key, so deleting an account needs no change here.
create table audit_log (
  id bigint generated always as identity primary key,
  actor_id uuid,
  action text not null,
  user_id uuid,
  note text,
  created_at timestamptz not null
);
create index on audit_log (user_id);

create function refuse_audit_change() returns trigger language plpgsql as $$
begin
  raise exception 'the audit log is append-only';
end $$;

create trigger append_only before update or delete or truncate on audit_log
for each statement execute function refuse_audit_change();
