import type { SchemaKit } from '../schema-kit';

export const up = ({ run }: SchemaKit): Promise<void> =>
  run(`create table orphaned_logins (refresh_token_hash text primary key);`);
