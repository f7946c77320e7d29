import { createHash } from 'node:crypto';
import type { Fault } from '@/core/contract/errors';
import type { TextImport } from '@/core/contract/translation-files';
import type { LocaleKey } from '@/core/domain/locale';
import type { Caller } from '@server/platform/access/caller';
import type { Db } from '@server/platform/db/tables';
import { faultOfText, mayEdit, requireTranslator, type TextWrite } from '../translations/save-text';
import { readStandings, type Standing } from '../translations/states';
import { findTakenNames } from '../translations/term-names';
import { checkOf, tidy, type Unit } from './units';

const MAX_SHOWN_KEY_LENGTH = 200;

interface Request {
  caller: Caller;
  locale: LocaleKey;
  confirms: boolean;
}

type Change = TextImport['changes'][number];
/** Empty for a text that stays as it is. */
interface Verdict {
  fault?: Fault;
  write?: TextWrite;
  change?: Change;
}

function judge(unit: Unit, standing: Standing, { caller, locale, confirms }: Request): Verdict {
  const { key, type, source, text: stored, state } = standing;
  const [from, to] = [stored?.value ?? '', tidy(unit.target)];
  const isNewSource = unit.source !== '' && tidy(unit.source) !== tidy(source?.value ?? '');
  const write = { key, locale, stored, comment: stored?.comment ?? '' };
  if (to === tidy(from)) {
    const awaitsReview = state === 'model' || state === 'outdated';
    if (!confirms || !awaitsReview || isNewSource || !mayEdit(caller, type)) return {};
    const fault = faultOfText({ key, locale, value: from }, source?.value);
    return fault ? { fault } : { write: { ...write, value: from } };
  }
  // The translator has left it alone, and it was changed here meanwhile.
  if (unit.check === checkOf(to)) return {};

  if (!mayEdit(caller, type)) return { fault: { translationKey: 'ERROR_TEXT_TYPE_FORBIDDEN' } };
  if (to.includes('\0')) return { fault: { translationKey: 'ERROR_INVALID_VALUE' } };
  const fault = faultOfText({ key, locale, value: to }, source?.value);
  if (fault) return { fault };
  const change: Change = { key, from, to };
  if (isNewSource) change.changedSince = 'source';
  if (unit.check !== '' && unit.check !== checkOf(from)) change.changedSince = 'translation';
  return {
    change,
    write: { ...write, value: to, ...(isNewSource && { writtenFor: unit.source }) },
  };
}

/** What a file would change. The preview and the import both come from here. */
export async function planImport(
  db: Db,
  units: Unit[],
  request: Request,
): Promise<{ report: TextImport; writes: TextWrite[] }> {
  await requireTranslator(db, request.caller, request.locale);
  const standings = new Map(
    (await readStandings(db, request.locale)).map((each) => [each.key, each]),
  );
  const filled = units.filter(({ target }) => tidy(target) !== '');
  const lastOfKey = new Map(filled.map((unit) => [unit.key, unit]));
  const ambiguous = new Set(
    filled.filter(({ key, target }) => lastOfKey.get(key)?.target !== target).map(({ key }) => key),
  );

  const judged = [...lastOfKey].map(([key, unit]): Verdict & { key: string } => {
    const standing = standings.get(key);
    if (!standing)
      return {
        key: key.slice(0, MAX_SHOWN_KEY_LENGTH),
        fault: { translationKey: 'ERROR_TEXT_KEY_UNKNOWN' },
      };
    if (ambiguous.has(key)) return { key, fault: { translationKey: 'ERROR_TEXT_KEY_TWICE' } };
    return { key, ...judge(unit, standing, request) };
  });
  const texts = new Map(judged.flatMap(({ key, change }) => (change ? [[key, change.to]] : [])));
  const taken = await findTakenNames(db, request.locale, texts);
  const verdicts: typeof judged = judged.map((verdict) => {
    const fault = taken.get(verdict.key);
    return fault ? { key: verdict.key, fault } : verdict;
  });
  const writes = verdicts.flatMap(({ write }) => write ?? []);
  const changes = verdicts.flatMap(({ change }) => change ?? []);
  const refused = verdicts.flatMap(({ key, fault }) => (fault ? { key, fault } : []));
  const report = {
    changes,
    refused,
    confirmed: writes.length - changes.length,
    unchanged: verdicts.length - writes.length - refused.length,
    fingerprint: createHash('sha256').update(JSON.stringify(writes)).digest('base64url'),
  };
  return { report, writes };
}
