import Database from 'better-sqlite3';
import pg from 'pg';
import { sqliteFileIn } from '@server/platform/db/open';

type AnyRow = Record<string, unknown>;

const SAMPLES: Record<string, unknown> = {
  TEXT: 'Żółć',
  INTEGER: 1,
  BIGINT: 1,
  BLOB: Buffer.from([0, 255]),
};

const isOurs = (table: string) => !/^(sqlite|kysely)_/.test(table);
const comparable = (rows: unknown[]) => rows.map((row) => JSON.stringify(row)).sort();

function tablesOf(sqlite: Database.Database) {
  const names = sqlite.prepare<[], string>("select name from sqlite_schema where type = 'table'");
  return names.pluck().all().filter(isOurs);
}

/** Gives each empty table a row that is made up from its columns, so that none passes for empty. */
export function fillEveryTable(dataDir: string) {
  const sqlite = new Database(sqliteFileIn(dataDir));
  const firstOf = (table: string) => sqlite.prepare<[], AnyRow>(`select * from "${table}"`).get();
  const columnsOf = (table: string) =>
    sqlite.pragma(`table_info("${table}")`) as { name: string; type: string; pk: number }[];
  const begun = new Set<string>();

  function rowOf(table: string): AnyRow | undefined {
    if (firstOf(table) || begun.has(table)) return firstOf(table);
    begun.add(table);
    const row: AnyRow = {};
    for (const { name, type } of columnsOf(table)) row[name] = SAMPLES[type.toUpperCase()] ?? 0.5;
    const links = sqlite.pragma(`foreign_key_list("${table}")`) as {
      table: string;
      from: string;
      to: string | null;
      seq: number;
    }[];
    for (const { table: parent, from, to, seq } of links) {
      const key = to ?? columnsOf(parent).find(({ pk }) => pk === seq + 1)?.name ?? '';
      row[from] = rowOf(parent)?.[key] ?? null;
    }
    const places = Object.keys(row).map((name) => `@${name}`);
    sqlite.prepare(`insert into "${table}" values (${places.join()})`).run(row);
    return firstOf(table);
  }

  for (const table of tablesOf(sqlite)) rowOf(table);
  sqlite.close();
}

export function readSqliteTables(dataDir: string) {
  const sqlite = new Database(sqliteFileIn(dataDir));
  const tables: Record<string, string[]> = {};
  for (const table of tablesOf(sqlite))
    tables[table] = comparable(sqlite.prepare(`select * from "${table}"`).all());
  sqlite.close();
  return tables;
}

export async function readPostgresTables(connectionString: string) {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const postgres = new pg.Client({ connectionString, types });
  await postgres.connect();
  const names = await postgres.query("select tablename from pg_tables where schemaname = 'public'");
  const tables: Record<string, string[]> = {};
  for (const table of names.rows.map((row) => row.tablename).filter(isOurs))
    tables[table] = comparable((await postgres.query(`select * from "${table}"`)).rows);
  await postgres.end();
  return tables;
}
