import type { SchemaKit } from '../schema-kit';

export const up = ({ run, id }: SchemaKit): Promise<void> =>
  run(`create table synonyms (${id}, version integer not null, names text not null);`);
