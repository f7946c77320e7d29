import type { SchemaKit } from '../schema-kit';

export const up = ({ run }: SchemaKit): Promise<void> =>
  run(`
    create table sharing_salons (
      salon_id integer not null primary key references salons on delete cascade
    );
  `);
