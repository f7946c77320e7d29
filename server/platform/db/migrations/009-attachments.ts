import type { SchemaKit } from '../schema-kit';

export const up = ({ run, bytes }: SchemaKit): Promise<void> =>
  run(`
    create table attachments (
      record_uuid text primary key references records on delete cascade,
      bytes ${bytes} not null
    );
    alter table records add column is_uploaded integer not null default 0;
  `);
