import type { SchemaKit } from '../schema-kit';

export const up = ({ run, bytes }: SchemaKit): Promise<void> =>
  run(`
    alter table products add column origin text not null default 'OWN';
    alter table indicators add column origin text not null default 'OWN';
    update products set origin = 'STARTER' where starter_slug is not null;
    update indicators set origin = 'STARTER' where starter_slug is not null;

    create table keyed_entries (
      entry_table text not null,
      key text not null,
      entry_id integer not null,
      version integer not null,
      primary key (entry_table, key)
    );

    alter table products add column photo text not null default '';
    create table product_photos (
      hash text primary key,
      uploaded_at text not null,
      bytes ${bytes} not null
    );
  `);
