import type { SchemaKit } from '../schema-kit';

export const up = ({ run, id }: SchemaKit): Promise<void> =>
  run(`
    create table recalls (
      ${id},
      uuid text not null unique,
      product_id integer not null references products,
      lots text not null,
      message text not null,
      state text not null,
      created_at text not null
    );

    create table recall_calls (
      record_uuid text primary key references records on delete cascade,
      recall_uuid text not null,
      batch_uuid text not null
    );
    create index recall_calls_by_recall on recall_calls (recall_uuid, batch_uuid);

    create table recall_receipts (
      login_id text not null references logins on delete cascade,
      recall_id integer not null references recalls,
      primary key (login_id, recall_id)
    );

    create table recall_mails (
      account_id integer not null references accounts on delete cascade,
      recall_id integer not null references recalls,
      primary key (account_id, recall_id)
    );

    alter table mail_queue add column recall_id integer references recalls;

    drop index jar_lots_by_salon;
    create index jar_lots_by_salon on jar_lots (salon_id, product_id, batch_uuid, lot_key);
  `);
