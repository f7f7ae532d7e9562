-- Every mail that is owed or was sent. Its content is composed from `kind` and `data` when it is sent.
create table mails (
  id uuid primary key,
  kind text not null,
  -- A second mail of the same kind and key is never queued.
  key text,
  address text not null,
  user_id uuid references users on delete cascade,
  data jsonb not null,
  -- Printed in the mail, so that anyone can check that it came from us.
  code text not null unique,
  state text not null default 'queued'
    check (state in ('queued', 'sending', 'sent', 'unknown', 'bounced', 'failed', 'suppressed', 'cancelled')),
  attempts integer not null default 0,
  -- Attempts that ended without our learning whether the mail arrived.
  unknowns integer not null default 0,
  -- Why the last attempt failed, or what a bounce said.
  detail text,
  subject text,
  -- Kept so that our own words can be taken out of a reply.
  text text compression lz4,
  send_at timestamptz not null,
  claimed_at timestamptz,
  sent_at timestamptz,
  created_at timestamptz not null
) with (fillfactor = 70);
create unique index on mails (kind, key) where key is not null;
create index on mails (user_id, created_at);
create index on mails (created_at);

create table suppressions (
  address text primary key,
  reason text not null check (reason in ('dead-address', 'complaint')),
  detail text,
  created_at timestamptz not null
);

-- While its one row exists, only sign-in codes are sent.
create table mail_pause (
  only_row boolean primary key default true check (only_row),
  reason text not null,
  paused_at timestamptz not null,
  -- When to try the mail server again. Null waits for an operator.
  retry_at timestamptz
);
