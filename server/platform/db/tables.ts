import type { Kysely, Selectable, Transaction } from 'kysely';
import type { CatalogueTables } from './columns/catalogue';
import type { IdentityTables } from './columns/identity';
import type { ImportTables } from './columns/imports';
import type { PlatformTables } from './columns/platform';
import type { RecallTables } from './columns/recalls';
import type { RecordTables } from './columns/records';
import type { SalonTables } from './columns/salons';
import type { TextTables } from './columns/texts';

export type { Flag } from './columns/values';

export interface Tables
  extends
    PlatformTables,
    IdentityTables,
    SalonTables,
    CatalogueTables,
    ImportTables,
    TextTables,
    RecordTables,
    RecallTables {}

/** Anything that runs queries: the database, a snapshot or a write's transaction. */
export type Db = Kysely<Tables>;
export type Tx = Transaction<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;

type RecordTable = {
  [Name in keyof Tables]: Tables[Name] extends { salonId: number; changeSeq: number }
    ? Name
    : never;
}[keyof Tables];

/** The tables whose rows have a place in a salon's feed. The compiler rejects a list that lacks one. */
export const RECORD_TABLES = Object.values({
  clients: 'clients',
  formulas: 'formulas',
  batches: 'batches',
  records: 'records',
} satisfies { [Name in RecordTable]: Name });
