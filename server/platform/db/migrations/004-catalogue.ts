import type { SchemaKit } from '../schema-kit';

const ENTRY = `
  enabled integer not null,
  version integer not null default 0,
  search_links text not null default '{}',
  starter_slug text unique`;

const SAFETY_TERM = `
  retired integer not null default 0,
  version integer not null default 0`;

const REGION_AND_PRODUCT = `
  region_id integer not null references regions on delete cascade,
  product_id integer not null references products,
  primary key (region_id, product_id)`;

export const up = ({ run, id }: SchemaKit): Promise<void> =>
  run(`
    create table products (
      ${id},
      kind text not null,
      jar_sizes text not null default '[]',
      safety text not null default '{}',
      usage text not null default '{}',
      ${ENTRY}
    );

    create table indicators (${id}, category text not null, ${ENTRY});

    create table scores (
      product_id integer not null references products,
      indicator_id integer not null references indicators,
      score integer not null,
      primary key (product_id, indicator_id)
    );
    create index scores_by_indicator on scores (indicator_id);

    create table conflicts (
      product_id integer not null references products,
      other_id integer not null references products,
      primary key (product_id, other_id)
    );
    create table cautions (${id}, ${SAFETY_TERM});
    create table substances (${id}, limit_ppm integer not null, ${SAFETY_TERM});

    create table offers (${REGION_AND_PRODUCT});
    create table bans (${REGION_AND_PRODUCT});
  `);
