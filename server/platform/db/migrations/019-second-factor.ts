import type { SchemaKit } from '../schema-kit';

export const up = ({ run }: SchemaKit): Promise<void> =>
  run(`
    create table second_factors (
      account_id integer primary key references accounts on delete cascade,
      secret text not null,
      last_step integer,
      created_at text not null
    );

    create table recovery_codes (
      account_id integer not null references second_factors on delete cascade,
      code_hash text not null,
      primary key (account_id, code_hash)
    );

    alter table logins add column gave_code integer not null default 0;
  `);
