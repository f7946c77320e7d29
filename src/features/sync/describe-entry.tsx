import type { ReactNode } from 'react';
import { detailsOf } from '@/core/domain/client/client-facts';
import { batchNumberOf } from '@/core/domain/jar/batch';
import { referenceOf } from '@/core/domain/reference';
import type { MessageKey } from '@/core/i18n/keys';
import { batchType } from '@/core/records/batch';
import { cardMergeType } from '@/core/records/card-merge';
import { clientType } from '@/core/records/client';
import { consentType } from '@/core/records/consent';
import { contentIn } from '@/core/records/define-record';
import { formulaType } from '@/core/records/formula';
import { lotCorrectionType } from '@/core/records/lot-correction';
import { photoType } from '@/core/records/photo';
import { priceTermsType, priceType, saleType } from '@/core/records/prices';
import { patchTestType, reactionType } from '@/core/records/reaction';
import { recallCallType } from '@/core/records/recall-call';
import { reminderType } from '@/core/records/reminder';
import { shelfNoteType } from '@/core/records/shelf-note';
import { visitType } from '@/core/records/visit';
import type { UnsentRecord } from '@/device/db/unsent-records';
import { needsAttention } from '@/device/db/unsent-records';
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

type Describe = (record: UnsentRecord, language: Language) => EntryDescription;

const PLAIN = { preview: null, link: null };

const describeFormula: Describe = ({ latest, known }, language) => {
  const { t } = language;
  const { uuid } = latest;
  const title = formulaTitle(language, known ?? { uuid });
  if (latest.action === 'delete') {
    const preview = known && <FormulaPreview formula={contentIn(formulaType, known)} />;
    return { title, change: t('ENTRY_DELETED'), preview, link: null };
  }
  return {
    title,
    change: t(latest.base?.stamp ? 'ENTRY_CHANGED' : 'ENTRY_NEW'),
    preview: <FormulaPreview formula={contentIn(formulaType, latest.payload)} />,
    link: (
      <ButtonLink to="/formula" search={{ uuid, stage: 'FORMULA' }} variant="quiet">
        {t('FORMULA_OPEN')}
      </ButtonLink>
    ),
  };
};

const describeCardMerge: Describe = (record, language) => ({
  ...describeAnyRecord(record, language),
  title: language.t('MERGE_RECORD'),
});

const describeClient: Describe = ({ latest, known }, { t }) => {
  if (latest.action === 'delete')
    return { ...PLAIN, title: t('ENTRY_CLIENT'), change: t('ENTRY_ERASED') };
  const details = detailsOf(contentIn(clientType, latest.payload));
  const knownName = known && detailsOf(contentIn(clientType, known)).name;
  return {
    // An edit holds only the facts that it changed.
    title: details.name || knownName || t('ENTRY_CLIENT'),
    change: t(latest.isWhole || !known ? 'ENTRY_NEW' : 'ENTRY_CHANGED'),
    preview: needsAttention(latest) && <ClientChange details={details} />,
    link: null,
  };
};

const describeAnyRecord: Describe = ({ latest, known }, { t }) => {
  const saved = known ? 'ENTRY_CHANGED' : 'ENTRY_NEW';
  const change = t(latest.action === 'delete' ? 'ENTRY_DELETED' : saved);
  return { ...PLAIN, title: t('ENTRY_RECORD', { reference: referenceOf(latest.uuid) }), change };
};

const describeBatch: Describe = (record, language) => {
  const { latest } = record;
  const plain = describeAnyRecord(record, language);
  if (latest.action === 'delete') return plain;
  const { mixedOn, components } = contentIn(batchType, latest.payload);
  const names = components.map(({ name, lot }) => (lot ? `${name} (${lot})` : name));
  return {
    ...plain,
    title: language.t('ENTRY_BATCH', { number: batchNumberOf({ mixedOn, uuid: latest.uuid }) }),
    preview: <p>{names.join(' · ')}</p>,
  };
};

const describePhoto: Describe = ({ latest }, { t }) => ({
  ...PLAIN,
  title: t('PHOTO'),
  change: t(latest.action === 'delete' ? 'ENTRY_DELETED' : 'ENTRY_NEW'),
});

const describeConsent: Describe = (record, language) => ({
  ...describeAnyRecord(record, language),
  title: `${language.t('CONSENTS')} ${referenceOf(record.latest.uuid)}`,
});

const describeVisit: Describe = (record, language) => ({
  ...describeAnyRecord(record, language),
  title: `${language.t('RATED_VISIT')} ${referenceOf(record.latest.uuid)}`,
});

const titled =
  (title: MessageKey): Describe =>
  (record, language) => ({ ...describeAnyRecord(record, language), title: language.t(title) });

const describeReminder: Describe = (record, language) => ({
  ...describeAnyRecord(record, language),
  title: `${language.t('REMINDER')} ${referenceOf(record.latest.uuid)}`,
});

const BY_TYPE = new Map([
  [clientType.type, describeClient],
  [cardMergeType.type, describeCardMerge],
  [formulaType.type, describeFormula],
  [batchType.type, describeBatch],
  [reminderType.type, describeReminder],
  [visitType.type, describeVisit],
  [lotCorrectionType.type, titled('LOT_CORRECTIONS')],
  [recallCallType.type, titled('RECALL_CALLS')],
  [reactionType.type, titled('REACTION')],
  [patchTestType.type, titled('PATCH_TEST')],
  [shelfNoteType.type, titled('SHELF_TITLE')],
  [priceTermsType.type, titled('PRICES_TERMS')],
  [priceType.type, titled('PRICES_TITLE')],
  [saleType.type, titled('PRICES_SALE')],
  [photoType.type, describePhoto],
  [consentType.type, describeConsent],
]);

/** All that the sync screen knows about a type of entry. */
export const describeEntry: Describe = (record, language) =>
  (BY_TYPE.get(record.latest.type) ?? describeAnyRecord)(record, language);
