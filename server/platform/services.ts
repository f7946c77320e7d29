import type { Logger } from 'pino';
import type { Health } from '@/core/contract/system';
import type { Registry } from '@/core/records/registry';
import type { AccessTokens } from './access/access-tokens';
import type { Connection } from './db/connection';
import type { Db } from './db/tables';
import type { Writers } from './db/write';
import type { Settings } from './settings';
import type { Shares } from './work/shares';

/** What it takes to read and change the data, in the server or from the command line. */
export interface Core extends Writers {
  settings: Settings;
  log: Logger;
  now: () => Date;
  /** For single reads. It never sees a transaction that is still open. */
  db: Db;
  /** For several reads that must agree with each other. */
  snapshot: Connection['snapshot'];
  dropOldPages: Connection['dropOldPages'];
}

/** What routes and jobs work with. */
export interface Services extends Core {
  /** The base of links in e-mails, without a closing slash. */
  publicUrl: string;
  accessTokens: AccessTokens;
  recordTypes: Registry;
  shares: Shares;
  checkHealth: () => Promise<Health>;
  /** Runs a background job soon, rather than at its next interval. */
  wakeJob: (name: string) => void;
}
