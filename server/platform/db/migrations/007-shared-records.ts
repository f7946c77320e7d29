import type { SchemaKit } from '../schema-kit';

export const up = ({ run }: SchemaKit): Promise<void> =>
  run(`
    create table records (
      uuid text primary key,
      type text not null,
      salon_id integer not null references salons on delete cascade,
      author_uid text not null,
      stamp text not null,
      save_id text,
      content text,
      change_seq integer not null,
      created_at text not null,
      modified_at text not null
    );
    create index records_by_salon on records (salon_id, type);
    create index records_by_save on records (save_id) where save_id is not null;

    create table record_refs (
      record_uuid text not null references records on delete cascade,
      target_uuid text not null,
      primary key (record_uuid, target_uuid)
    );
    create index record_refs_by_target on record_refs (target_uuid);

    create table deleted_accounts (uid text primary key);

    -- A year with a sign is no time to a device, and kept a salon's tablets from reading the feed.
    update batches set created_at = '9999-12-31T23:59:59.999Z' where created_at like '+%';
    update batches set created_at = '0000-01-01T00:00:00.000Z' where created_at like '-%';
  `);
