import { sql, type NotNull } from 'kysely';
import type { Status } from '@/core/contract/system';
import { RELEASE } from '@/core/release';
import type { Services } from '../services';
import { readDisk } from './health';

const MAX_LISTED_FAILURES = 50;

const SIZES = {
  // The file's own size would leave out what is still in the write-ahead log.
  SQLite: sql<number>`(select page_count * page_size from pragma_page_count, pragma_page_size)`,
  PostgreSQL: sql<number>`pg_database_size(current_database())`,
};

async function readDatabase({ db, settings, checkHealth }: Services): Promise<Status['database']> {
  const engine = settings.databaseUrl ? 'PostgreSQL' : 'SQLite';
  const { bytes } = await db.selectNoFrom(SIZES[engine].as('bytes')).executeTakeFirstOrThrow();
  return { engine, health: await checkHealth(), bytes };
}

async function readMail({ db, settings }: Services): Promise<Status['mail']> {
  const queue = db.selectFrom('mailQueue');
  const { waiting } = await queue
    .select((eb) => eb.fn.countAll<number>().as('waiting'))
    .where('givenUp', '=', 0)
    .executeTakeFirstOrThrow();
  const failed = await queue
    .select(['id', 'recipient', 'failure', 'failedAt', 'givenUp'])
    .where('failure', 'is not', null)
    .$narrowType<{ failure: NotNull; failedAt: NotNull }>()
    .orderBy('failedAt', 'desc')
    .limit(MAX_LISTED_FAILURES)
    .execute();
  const failures = failed.map(({ givenUp, ...mail }) => ({ ...mail, isGivenUp: givenUp === 1 }));
  return { hasServer: settings.smtpUrl !== undefined, waiting, failures };
}

function readReleases({ db, now }: Services): Promise<Status['releases']> {
  return db
    .selectFrom('logins')
    .select((eb) => [
      'appRelease as release',
      eb.fn.countAll<number>().as('logins'),
      eb.fn.max('lastContactAt').as('lastContactAt'),
    ])
    .where('expiresAt', '>', now().toISOString())
    .where('state', '=', 'open')
    .where('lastContactAt', 'is not', null)
    .groupBy('appRelease')
    .$narrowType<{ lastContactAt: NotNull }>()
    .orderBy('logins', 'desc')
    .execute();
}

export async function readStatus(services: Services): Promise<Status> {
  const state = services.db.selectFrom('serverState').select('lastBackupAt');
  return {
    release: RELEASE,
    checkedAt: services.now().toISOString(),
    database: await readDatabase(services),
    disk: await readDisk(services),
    lastBackupAt: (await state.executeTakeFirstOrThrow()).lastBackupAt,
    mail: await readMail(services),
    releases: await readReleases(services),
  };
}
