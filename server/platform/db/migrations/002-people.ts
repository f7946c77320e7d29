import type { SchemaKit } from '../schema-kit';

const PERSON = `
  email text not null unique,
  name text not null,
  surname text not null,
  phone_no text not null,
  company_name text not null,
  customer_id text not null,
  preferred_locale text not null references languages,
  fallback_locale text not null references languages,
  search_key text not null,
  version integer not null default 0,
  created_at text not null`;

export const up = ({ run, id }: SchemaKit): Promise<void> =>
  run(`
    create table salons (${id}, uid text not null, change_seq integer not null default 0);

    create table accounts (
      ${id},
      uid text not null unique,
      role text not null,
      salon_id integer not null references salons,
      region_id integer references regions,
      password_hash text,
      must_reset_password integer not null,
      enabled integer not null,
      ${PERSON}
    );
    create index accounts_by_salon on accounts (salon_id);
    create index accounts_by_region on accounts (region_id);

    create table pdf_infos (
      account_id integer primary key references accounts on delete cascade,
      version integer not null default 0,
      company_name text not null default '',
      company_phone_no text not null default '',
      email text not null default '',
      company_address_line1 text not null default '',
      company_address_line2 text not null default '',
      company_address_line3 text not null default '',
      logo text
    );

    create table managed_regions (
      account_id integer not null references accounts on delete cascade,
      region_id integer not null references regions,
      primary key (account_id, region_id)
    );

    create table translation_languages (
      account_id integer not null references accounts on delete cascade,
      locale text not null references languages,
      primary key (account_id, locale)
    );

    create table candidates (
      ${id},
      region_id integer not null references regions,
      email_confirmed integer not null,
      ${PERSON}
    );
    create index candidates_by_region on candidates (region_id);
  `);
