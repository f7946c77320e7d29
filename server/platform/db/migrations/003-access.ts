import type { SchemaKit } from '../schema-kit';

export const up = ({ run, id }: SchemaKit): Promise<void> =>
  run(`
    create table logins (
      id text primary key,
      account_id integer not null references accounts on delete cascade,
      refresh_token_hash text not null unique,
      created_at text not null,
      expires_at text not null
    );
    create index logins_by_account on logins (account_id);

    create table link_tokens (
      token_hash text primary key,
      purpose text not null,
      account_id integer references accounts on delete cascade,
      candidate_id integer references candidates on delete cascade,
      expires_at text not null
    );
    create index link_tokens_by_account on link_tokens (account_id);
    create index link_tokens_by_candidate on link_tokens (candidate_id);

    create table throttles (
      key text primary key,
      count integer not null,
      expires_at text not null
    );

    create table mail_queue (
      ${id},
      template text not null,
      recipient text not null,
      locale text not null,
      account_id integer references accounts on delete cascade,
      candidate_id integer references candidates on delete cascade,
      attempts integer not null default 0,
      next_attempt_at text not null,
      created_at text not null
    );
    create index mail_queue_by_time on mail_queue (next_attempt_at);
  `);
