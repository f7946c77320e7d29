import { RELEASE } from '@/core/release';
import type { Row } from '@server/platform/db/tables';

/** Whether a login's app is older than this server. Release 0.2.0 names no release. */
export const isOutdated = ({ appRelease, lastContactAt }: Row<'logins'>): boolean =>
  lastContactAt !== null &&
  (appRelease === null || appRelease.localeCompare(RELEASE, 'en', { numeric: true }) < 0);
