import type { Logger } from 'pino';
import { install } from './install';
import { openDatabase } from './platform/db/open';
import { createWriters } from './platform/db/write';
import { createLog } from './platform/log';
import type { Core } from './platform/services';
import type { Settings } from './platform/settings';

export interface CoreOptions {
  settings: Settings;
  now?: () => Date;
  log?: Logger;
}

export interface OpenCore {
  core: Core;
  close: () => Promise<void>;
}

/** Opens the database, and makes it ready for this release. */
export async function openCore(options: CoreOptions): Promise<OpenCore> {
  const { settings, now = () => new Date(), log = createLog(settings) } = options;
  const connection = await openDatabase(settings, log);
  const { reader: db, snapshot, dropOldPages, close } = connection;
  const core = {
    settings,
    log,
    now,
    db,
    snapshot,
    dropOldPages,
    ...createWriters(connection, now),
  };
  try {
    await install(core);
    return { core, close };
  } catch (error) {
    await close();
    throw error;
  }
}
