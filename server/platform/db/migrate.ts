import { Migrator, type Kysely, type Migration } from 'kysely';
import { OperatorError } from '../operator-error';
import type { Connection } from './connection';
import { createSchemaKit, type SchemaKit } from './schema-kit';

interface MigrationFile {
  up: (kit: SchemaKit) => Promise<void>;
}

const FILES = import.meta.glob<MigrationFile>('./migrations/*.ts', { eager: true });

/** Brings the schema up to date in one transaction. Several servers may do so at once. */
export async function migrate({ writer, engine }: Connection): Promise<void> {
  const migrations: Record<string, Migration> = {};
  for (const [path, { up }] of Object.entries(FILES)) {
    const name = path.slice('./migrations/'.length, -'.ts'.length);
    migrations[name] = { up: (db: Kysely<unknown>) => up(createSchemaKit(db, engine)) };
  }
  const { error } = await new Migrator({
    db: writer.withoutPlugins(),
    provider: { getMigrations: () => Promise.resolve(migrations) },
    allowUnorderedMigrations: true,
  }).migrateToLatest();

  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new OperatorError('This database belongs to a newer Mixtura. It was left untouched.');
  }
  if (error) throw error;
}
