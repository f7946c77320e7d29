import type { SchemaKit } from '../schema-kit';

export const up = ({ run, id }: SchemaKit): Promise<void> =>
  run(`
    alter table products add column article_number text not null default '';
    alter table products add column suggested_prices text not null default '[]';

    create table column_meanings (heading text primary key, meaning text not null);

    create table last_import (
      ${id},
      created_at text not null,
      username text not null,
      versions text not null,
      way_back text not null
    );

    create table undone_entries (
      entry_table text not null,
      entry_id integer not null,
      version integer not null,
      primary key (entry_table, entry_id)
    );
  `);
