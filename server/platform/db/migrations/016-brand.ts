import type { SchemaKit } from '../schema-kit';

export const up = ({ run }: SchemaKit): Promise<void> =>
  run(`
    create table brand (
      version integer not null,
      name text not null,
      colour text not null,
      logo text,
      icon text
    );
  `);
