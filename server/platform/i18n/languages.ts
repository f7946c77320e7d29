import type { LocaleKey } from '@/core/domain/locale';
import type { Db } from '../db/tables';
import { refuse } from '../http/api-error';

export async function readLanguages(db: Db): Promise<LocaleKey[]> {
  const rows = await db.selectFrom('languages').select('locale').execute();
  return rows.map(({ locale }) => locale).sort();
}

/** Refuses a locale that is not a system language, naming the field that holds it. */
export async function requireLanguages(
  db: Db,
  localesByField: Record<string, LocaleKey>,
): Promise<void> {
  const known = await readLanguages(db);
  for (const [field, param] of Object.entries(localesByField)) {
    if (!known.includes(param)) refuse('INVALID', 'ERROR_UNKNOWN_LANGUAGE', { field, param });
  }
}
