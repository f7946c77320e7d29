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
      client_uuid text,
      pdf_id integer,
      change_seq integer not null,
      created_at text not null,
      modified_at text not null
    );
    create index formulas_by_author on formulas (salon_id, author_uid, modified_at);
    create index formulas_by_client on formulas (client_uuid) where client_uuid is not null;

    -- Nothing refers to a client: after a restore, her records may come back before she does.
    create table clients (
      uuid text primary key,
      salon_id integer not null references salons on delete cascade,
      content text,
      change_seq integer not null
    );
    create index clients_by_salon on clients (salon_id);

    create table batches (
      uuid text primary key,
      salon_id integer not null references salons on delete cascade,
      author_uid text not null,
      client_uuid text,
      content text not null,
      change_seq integer not null,
      created_at text not null
    );
    create index batches_by_client on batches (salon_id, client_uuid);

    create table former_salons (
      account_id integer not null references accounts on delete cascade,
      uid text not null,
      brought integer not null,
      primary key (account_id, uid)
    );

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
