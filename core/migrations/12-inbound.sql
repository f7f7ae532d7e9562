-- A mail that reached one of our addresses. It is written before its sender is told that we have it.
create table inbound_mails (
  id uuid primary key default gen_random_uuid(),
  -- Equal for the same message to the same address, however it travelled.
  fingerprint text not null unique,
  -- What the address stands for: see core/mail/addresses.ts.
  purpose text not null check (purpose in ('reply', 'digest', 'bounce', 'thread')),
  target_id uuid not null,
  -- Whom we gave the address to.
  user_id uuid references users on delete cascade,
  envelope jsonb not null,
  raw bytea compression lz4,
  state text not null default 'stored' check (state in (
    'stored', 'held', 'asking', 'pitched', 'posted', 'turned-back', 'unsubscribed', 'discarded',
    'bounce', 'complaint', 'automatic', 'orphaned'
  )),
  -- What a person wrote, once it has been read.
  reply jsonb,
  -- What became of each link.
  outcomes jsonb not null default '[]',
  -- Why it was held or turned back.
  reason text,
  received_at timestamptz not null
);
create index on inbound_mails (user_id, received_at);
create index on inbound_mails (received_at);
