import type { SchemaKit } from '../schema-kit';

export const up = ({ run, id }: SchemaKit): Promise<void> =>
  run(`
    create table server_state (
      signing_key text not null,
      catalogue_version bigint not null,
      texts_version bigint not null
    );

    create table languages (locale text primary key);

    create table regions (
      ${id},
      name text not null,
      default_locale text not null references languages,
      enabled integer not null,
      version integer not null default 0
    );

    create table translation_keys (key text primary key, type text not null);

    -- No reference to the language: its texts wait for it to be added again.
    create table translations (
      key text not null references translation_keys on delete cascade,
      locale text not null,
      value text not null,
      comment text not null default '',
      edited integer not null,
      version integer not null default 0,
      primary key (key, locale)
    );

    create table audit_events (
      ${id},
      created_at text not null,
      type text not null,
      username text not null,
      message text not null
    );
    create index audit_events_by_time on audit_events (created_at, id);
    create index audit_events_by_type on audit_events (type, created_at, id);
    create index audit_events_by_username on audit_events (username, created_at, id);
  `);
