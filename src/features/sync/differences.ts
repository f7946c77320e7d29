import {
  contentOf,
  portionsOf,
  type FormulaContent,
  type ShelfLine,
} from '@/core/domain/formula/formula';
import { acknowledgedIn } from '@/core/domain/safety/acknowledgements';
import type { MessageKey } from '@/core/i18n/keys';

export const commentsOf = (formula: FormulaContent): string[] => [
  formula.specialMixedProducts.comment,
  formula.washComment,
  formula.readyComment,
  ...[...formula.washProducts, ...formula.readyProducts]
    .map(({ comment }) => comment)
    .filter(Boolean),
];

const withoutComment = ({ comment: _comment, ...line }: ShelfLine): object => line;

const PARTS: [name: MessageKey, read: (formula: FormulaContent) => unknown][] = [
  ['ENTRY_CLIENT', (formula) => formula.clientUuid],
  ['HOME_INDICATORS', (formula) => formula.skinIndicatorWithPriorityDtos],
  ['PREVIEW_CREAM', (formula) => [portionsOf(formula), formula.jarBaseSize]],
  ['KIND_CLEANING', (formula) => formula.washProducts.map(withoutComment)],
  ['KIND_CARE', (formula) => formula.readyProducts.map(withoutComment)],
  ['CONFLICT_COMMENTS', commentsOf],
  ['CONFLICT_WARNINGS', acknowledgedIn],
  ['CONFLICT_PDF_OPTIONS', (formula) => formula.pdfOptions],
];

/** The names of the parts in which two formulas differ. */
export function differencesBetween(one: FormulaContent, other: FormulaContent): MessageKey[] {
  const sides = [contentOf(one), contentOf(other)];
  return PARTS.filter(([, read]) => {
    const [first, second] = sides.map((side) => JSON.stringify(read(side)));
    return first !== second;
  }).map(([name]) => name);
}
