import type { User } from '@/core/contract/user';
import { PRIORITY_WEIGHTS } from '@/core/domain/catalogue/scoring';
import { referenceOf } from '@/core/domain/reference';
import { printFormats } from './print-formats';
import { salonOf } from './salon';
import type { Fact, Letterhead, Sheet, SheetCondition, SheetSource } from './sheet';
import { describeNotes } from './sheet-notes';
import { describeSections } from './sheet-products';
import { describeRoutine } from './sheet-routine';

function describeLetterhead(author: User): Letterhead {
  const { name, address, contact } = salonOf(author);
  const details = [address, contact].map((parts) => parts.join(' · ')).filter(Boolean);
  return { name, details, logo: author.pdfUserInfo.logo };
}

function describeFacts({ formula, translator }: SheetSource, signer: User | undefined): Fact[] {
  const { t, locale } = translator;
  const facts = [
    { label: t('PDF_DATE'), value: printFormats(locale).date(formula.modifiedDate) },
    { label: t('PDF_REFERENCE'), value: referenceOf(formula.uuid) },
    { label: t('PDF_NUMBER'), value: formula.id?.toString() ?? '' },
    { label: t('PDF_AUTHOR'), value: signer ? `${signer.name} ${signer.surname}`.trim() : '' },
  ];
  return facts.filter((fact) => fact.value !== '');
}

function describeConditions({ formula, catalogue, translator }: SheetSource): SheetCondition[] {
  const { t, nameOf } = translator;
  return formula.skinIndicatorWithPriorityDtos
    .map(({ skinIndicatorId, priority }) => {
      const indicator = catalogue.indicators.get(skinIndicatorId);
      return {
        name: nameOf(indicator),
        priority: t(`PDF_PRIORITY_${priority}`),
        weight: PRIORITY_WEIGHTS[priority],
        warnings: indicator?.retired ? [t('PDF_CONDITION_RETIRED')] : [],
      };
    })
    .sort((one, other) => other.weight - one.weight);
}

/** Decides what the sheet says. How it looks is up to `layout/`. */
export function describeSheet(source: SheetSource): Sheet {
  const { formula, options, catalogue, author } = source;
  const { t } = source.translator;
  const signer = options.showCompanyData ? author : undefined;
  return {
    name: t('FORMULA_NUMBERED', { number: formula.id?.toString() ?? referenceOf(formula.uuid) }),
    title: t('PDF_TITLE'),
    clientName: source.client?.name ?? '',
    letterhead: signer && describeLetterhead(signer),
    facts: describeFacts(source, source.isByColleague ? undefined : signer),
    conditions: { heading: t('PDF_CONDITIONS'), entries: describeConditions(source) },
    notes: { heading: t('PDF_NOTES'), entries: describeNotes(source) },
    sections: describeSections(source),
    routine: describeRoutine(source),
    smallPrint: catalogue.illustrative ? t('PDF_ILLUSTRATIVE') : '',
  };
}
