create table briefs (
  id uuid primary key default gen_random_uuid(),
  team_id uuid not null references teams on delete cascade,
  state text not null default 'draft' check (state in ('draft', 'held', 'open', 'closed', 'decided', 'withdrawn')),
  -- Unpublished work as JSON text. It is unchecked, and jsonb refuses some characters that people paste.
  draft text,
  draft_version integer not null default 0,
  -- The revision that artists see, with its author and dates copied out for queries.
  revision_id uuid,
  author_id uuid references users on delete set null,
  deadline timestamptz,
  decision_date timestamptz,
  -- A revision that waits for the operator, and what the operator said of the last one turned down.
  held_revision_id uuid,
  rejection text,
  published_at timestamptz,
  -- When it stopped taking pitches: the deadline, or the moment it was closed early or withdrawn.
  closed_at timestamptz,
  withdrawn_for text check (withdrawn_for in ('supervisor', 'suspension')),
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  check ((revision_id is null) = (state in ('draft', 'held')))
);
create index on briefs (team_id, created_at);
create index on briefs (author_id);
create index on briefs (deadline) where state = 'open';

create table brief_revisions (
  id uuid primary key default gen_random_uuid(),
  brief_id uuid not null references briefs on delete cascade,
  number integer not null,
  author_id uuid references users on delete set null,
  content jsonb not null,
  created_at timestamptz not null default now(),
  -- Null for a revision that was held and never went out.
  published_at timestamptz,
  unique (brief_id, number)
);
create index on brief_revisions (author_id);

alter table briefs
  add foreign key (revision_id) references brief_revisions,
  add foreign key (held_revision_id) references brief_revisions;

create function refuse_revision_change() returns trigger language plpgsql as $$
begin
  raise exception 'a brief revision cannot be changed';
end $$;

create trigger revisions_are_immutable before update of content, number, brief_id on brief_revisions
  for each row execute function refuse_revision_change();

create table invitations (
  brief_id uuid not null references briefs on delete cascade,
  team_id uuid not null references teams on delete cascade,
  created_at timestamptz not null default now(),
  primary key (brief_id, team_id)
);
create index on invitations (team_id);
