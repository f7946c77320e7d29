import type { SchemaKit } from '../schema-kit';

export const up = ({ run }: SchemaKit): Promise<void> =>
  run(`
    alter table translations add column is_reviewed integer not null default 0;
    alter table translations add column written_for text;

    alter table audit_events add column changes text;
  `);
