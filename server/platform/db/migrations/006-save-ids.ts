import type { SchemaKit } from '../schema-kit';

export const up = ({ run }: SchemaKit): Promise<void> =>
  run(`
    alter table formulas add column save_id text;
    create index formulas_by_save on formulas (save_id) where save_id is not null;
  `);
