import type { SchemaKit } from '../schema-kit';

export const up = ({ run, id }: SchemaKit): Promise<void> =>
  run(`
    create table formulas (
      ${id},
      uuid text not null unique,
      salon_id integer not null references salons on delete cascade,
      author_uid text not null,
      version integer not null,
      stamp text not null,
      content text,
      pdf_id integer,
      change_seq integer not null,
      created_at text not null,
      modified_at text not null
    );
    create index formulas_by_author on formulas (salon_id, author_uid, modified_at);

    create table salon_changes (
      salon_id integer not null references salons on delete cascade,
      seq integer not null,
      type text not null,
      uuid text not null,
      stamp text not null,
      primary key (salon_id, seq)
    );

    create table idempotency_keys (
      account_id integer not null references accounts on delete cascade,
      key text not null,
      request_hash text not null,
      receipt text not null,
      created_at text not null,
      primary key (account_id, key)
    );
  `);
