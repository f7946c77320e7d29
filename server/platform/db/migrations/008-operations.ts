import type { SchemaKit } from '../schema-kit';

export const up = ({ run, id }: SchemaKit): Promise<void> =>
  run(`
    alter table logins add column app_release text;
    alter table logins add column last_contact_at text;

    alter table mail_queue add column failure text;
    alter table mail_queue add column failed_at text;
    alter table mail_queue add column given_up integer not null default 0;

    alter table server_state add column probed_at text;
    alter table server_state add column last_backup_at text;

    create table pending_scores (${id}, scores text not null);
  `);
