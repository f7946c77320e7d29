import type { ReactNode } from 'react';
import { referenceOf } from '@/domain/reference';
import type { Language } from '@/i18n/context';
import type { UnsentRecord } from '@/store/unsent-records';
import { ButtonLink } from '@/ui/button-link';
import { FormulaPreview } from '@/ui/formula-preview';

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

function describeFormula({ latest, mirror }: UnsentRecord, language: Language): EntryDescription {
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

const DESCRIBERS = { formula: describeFormula };

/** All that the sync screen knows about a type of entry. A new type adds its describer here. */
export function describeEntry(record: UnsentRecord, language: Language): EntryDescription {
  return DESCRIBERS[record.latest.type](record, language);
}
