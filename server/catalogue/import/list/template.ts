import type { LocaleKey } from '@/core/domain/locale';
import type { Translator } from '@/core/i18n/translator';
import type { Sheet } from '@/core/spreadsheet/grid';
import { KIND_HEADING, PRODUCT_HEADING } from '../names';
import { labelled, SCORES_SHEET } from '../score-table';
import type { Snapshot } from '../snapshot';
import { ARTICLE_NUMBER, PRICE_HEADING } from '../workbook/selling-columns';

const COLUMNS = [
  [PRODUCT_HEADING, 'TEMPLATE_name'],
  [KIND_HEADING, 'TEMPLATE_kind'],
  [ARTICLE_NUMBER.heading, 'TEMPLATE_articleNumber'],
  [PRICE_HEADING, 'TEMPLATE_price'],
  ['INCI', 'TEMPLATE_ingredients'],
] as const;

/** A list with headings alone, one for each indicator in use, and a sheet that explains them. */
export function templateSheets(snapshot: Snapshot, locale: LocaleKey, { t }: Translator): Sheet[] {
  const inUse = new Set(snapshot.indicators.flatMap(({ id, enabled }) => (enabled ? id : [])));
  const indicators = labelled(snapshot.indicators, locale).filter(([id]) => inUse.has(id));
  const headings = [
    ...COLUMNS.map(([heading]) => heading),
    ...indicators.map(([, label]) => label),
  ];
  const guide = [
    [t('IMPORT_FIELD'), t('IMPORT_WHAT')],
    ...COLUMNS.map(([heading, key]) => [heading, t(key)]),
    [t('IMPORT_INDICATOR'), t('TEMPLATE_score')],
  ];
  return [
    { name: SCORES_SHEET, rows: [headings] },
    { name: 'Guide', rows: guide },
  ];
}
