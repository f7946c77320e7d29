import { Flex, chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { dayOf } from '@/core/domain/day';
import { isSameFormula, type FormulaContent, type PdfOptions } from '@/core/domain/formula/formula';
import { reviewDayOf, type Day } from '@/core/domain/jar/shelf-life';
import { toLanguageTag } from '@/core/domain/locale';
import { languageName } from '@/core/i18n/locale-names';
import { describeSheet } from '@/core/pdf/sheet-content';
import type { SavedFormula } from '@/device/db/formulas';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { useLiveQuery } from '@/hooks/live';
import { readSheetPeople } from '@/hooks/sheet-people';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Spinner } from '@/ui/spinner';
import { PdfSheet } from './pdf-sheet';
import { ReviewField } from './review-field';

interface PdfPreviewProps {
  uuid: string;
  formula: FormulaContent;
  /** Its last save, if it has one. */
  saved: SavedFormula | undefined;
  options: PdfOptions;
  reviewOn: Day | undefined;
  onReviewOn: (day: Day) => void;
}

/** The sheet that the file will hold, in the client's language. */
export function PdfPreview(props: PdfPreviewProps): ReactNode {
  const { uuid, formula, saved, options, reviewOn, onReviewOn } = props;
  const { t, locale } = useLanguage();
  const { store, uid } = useAccount();
  const catalogue = useCatalogue();
  const [openedAt] = useState(now);
  const modifiedDate = saved && isSameFormula(saved, formula) ? saved.modifiedDate : openedAt;
  const { clientUuid } = formula;
  const authorUid = saved?.authorUid ?? uid;
  const people = useLiveQuery(
    () => readSheetPeople(store, { clientUuid, authorUid }),
    [store, clientUuid, authorUid, locale],
  );
  if (!people) return <Spinner />;

  const printed = { ...formula, uuid, id: saved?.id ?? null, modifiedDate, reviewOn };
  const sheet = describeSheet({ ...people, formula: printed, options, catalogue });
  const { locale: printedIn, brand } = people.translator;
  return (
    <Flex direction="column" gap="4" minW={0}>
      <ReviewField
        day={reviewDayOf(printed, catalogue.products, dayOf(modifiedDate))}
        onChange={onReviewOn}
      />
      <Flex as="section" aria-label={t('MIXING_PREVIEW')} direction="column" gap="2" minW={0}>
        <chakra.p textStyle="eyebrow" color="fg.muted">
          {t('MIXING_PREVIEW')} · {languageName(printedIn, locale)}
        </chakra.p>
        {clientUuid !== null && !people.client && (
          <Alert tone="warning">{t('MIXING_PREVIEW_NO_CLIENT')}</Alert>
        )}
        <PdfSheet sheet={sheet} brand={brand} lang={toLanguageTag(printedIn)} />
      </Flex>
    </Flex>
  );
}
