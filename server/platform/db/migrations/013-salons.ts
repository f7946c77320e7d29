import type { SchemaKit } from '../schema-kit';

// A salon's first owner is a member who can sign in: the one whom the others joined, or else the
// oldest account. Nobody knows which of the open invitation links an administrator has seen.
export const up = ({ run, id }: SchemaKit): Promise<void> =>
  run(`
    alter table accounts add column is_owner integer not null default 1;
    alter table accounts add column was_link_shown integer not null default 0;
    update accounts set is_owner = 0 where id <> (
      select member.id from accounts as member
      where member.salon_id = accounts.salon_id
      order by
        member.enabled = 0 or member.password_hash is null,
        exists (select 1 from former_salons where account_id = member.id and brought = 1),
        member.id
      limit 1
    );

    alter table link_tokens add column was_shown integer not null default 0;
    update link_tokens set was_shown = 1 where purpose = 'invitation';

    alter table candidates add column invited_by text;

    alter table logins add column user_agent text;
    alter table logins add column state text not null default 'open';

    create table letterheads (
      salon_id integer primary key references salons on delete cascade,
      version integer not null,
      company_name text not null,
      company_phone_no text not null,
      email text not null,
      company_address_line1 text not null,
      company_address_line2 text not null,
      company_address_line3 text not null,
      logo text
    );

    create table join_requests (
      ${id},
      version integer not null default 0,
      salon_id integer not null references salons on delete cascade,
      email text not null,
      asked_by text not null,
      inviter_id integer references accounts on delete cascade,
      approver_id integer references accounts on delete set null,
      is_accepted integer not null default 0,
      created_at text not null,
      unique (salon_id, email)
    );
    create index join_requests_by_email on join_requests (email);

    create table salon_notices (
      ${id},
      account_id integer not null references accounts on delete cascade,
      type text not null,
      subject text not null,
      actor text not null,
      is_read integer not null default 0,
      created_at text not null
    );
    create index salon_notices_by_account on salon_notices (account_id);
  `);
