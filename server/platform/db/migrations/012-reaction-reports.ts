import type { SchemaKit } from '../schema-kit';

export const up = ({ run, id }: SchemaKit): Promise<void> =>
  run(`
    create table reaction_reports (
      ${id},
      reaction_uuid text not null unique references records on delete cascade,
      batch_uuid text not null,
      received_on text not null,
      awaits_mail integer not null
    );
  `);
