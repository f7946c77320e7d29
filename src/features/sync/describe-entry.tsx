import type { ReactNode } from 'react';
import { detailsOf } from '@/core/domain/client/client-facts';
import { batchNumberOf } from '@/core/domain/jar/batch';
import { referenceOf } from '@/core/domain/reference';
import type { BatchEntry, ClientEntry, FormulaEntry } from '@/device/db/rows';
import type { UnsentRecord } from '@/device/db/unsent-records';
import { FormulaPreview } from '@/entities/formula/formula-preview';
import type { Language } from '@/hooks/use-language';
import { ButtonLink } from '@/ui/button-link';
import { ClientChange } from './client-change';

interface EntryDescription {
  /** Which record it is. */
  title: string;
  /** What was done to it. */
  change: string;
  /** Needs the catalogue above it. */
  preview: ReactNode;
  /** Leads to where the record is edited. */
  link: ReactNode;
}

export function formulaTitle(
  { t }: Language,
  formula: { id?: number | null; uuid: string },
): string {
  return t('FORMULA_NUMBERED', { number: String(formula.id ?? referenceOf(formula.uuid)) });
}

function describeFormula(
  { latest, mirror }: Pick<UnsentRecord, 'mirror'> & { latest: FormulaEntry },
  language: Language,
): EntryDescription {
  const { t } = language;
  const { uuid } = latest;
  const known = mirror?.formula;
  const title = formulaTitle(language, known ?? { uuid });
  if (latest.action === 'delete') {
    const preview = known && <FormulaPreview formula={known} />;
    return { title, change: t('ENTRY_DELETED'), preview, link: null };
  }
  return {
    title,
    change: t(latest.base.stamp === null ? 'ENTRY_NEW' : 'ENTRY_CHANGED'),
    preview: <FormulaPreview formula={latest.payload} />,
    link: (
      <ButtonLink to="/formula" search={{ uuid, stage: 'FORMULA' }} variant="quiet">
        {t('FORMULA_OPEN')}
      </ButtonLink>
    ),
  };
}

function describeClient(entry: ClientEntry, { t }: Language): EntryDescription {
  const plain = { preview: null, link: null };
  if (entry.action === 'delete')
    return { ...plain, title: t('ENTRY_CLIENT'), change: t('ENTRY_ERASED') };
  const details = detailsOf(entry.payload);
  return {
    title: details.name,
    change: t(entry.isWhole ? 'ENTRY_NEW' : 'ENTRY_CHANGED'),
    preview: <ClientChange details={details} />,
    link: null,
  };
}

function describeBatch({ uuid, payload }: BatchEntry, { t }: Language): EntryDescription {
  const names = payload.components.map(({ name, lot }) => (lot ? `${name} (${lot})` : name));
  return {
    title: t('ENTRY_BATCH', { number: batchNumberOf({ ...payload, uuid }) }),
    change: t('ENTRY_NEW'),
    preview: <p>{names.join(' · ')}</p>,
    link: null,
  };
}

/** All that the sync screen knows about a type of entry. */
export function describeEntry(
  { latest, mirror }: UnsentRecord,
  language: Language,
): EntryDescription {
  if (latest.type === 'client') return describeClient(latest, language);
  if (latest.type === 'batch') return describeBatch(latest, language);
  return describeFormula({ latest, mirror }, language);
}
