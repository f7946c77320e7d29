import type { Catalogue } from '@/core/domain/catalogue/catalogue';
import {
  PRODUCT_GROUPS,
  type Change,
  type Dose,
  type VisitChanges,
} from '@/core/domain/formula/visit-changes';
import type { Language } from '@/hooks/use-language';

export interface ChangeLine {
  kind: 'ADDED' | 'CHANGED' | 'REMOVED';
  name: string;
  detail: string;
}

export interface ChangeGroup {
  title: string;
  lines: ChangeLine[];
}

const TITLES = { cream: 'PREVIEW_CREAM', cleansers: 'KIND_CLEANING', care: 'KIND_CARE' } as const;

function kindOf({ before, after }: Change<unknown>): ChangeLine['kind'] {
  if (before === undefined) return 'ADDED';
  return after === undefined ? 'REMOVED' : 'CHANGED';
}

/** The groups in which something changed, in words. */
export function describeChanges(
  changes: VisitChanges,
  { products, indicators }: Catalogue,
  { t, nameOf, format }: Language,
): ChangeGroup[] {
  function fromTo<Value>({ before, after }: Change<Value>, say: (value: Value) => string): string {
    if (after === undefined) return '';
    if (before === undefined) return say(after);
    return t('CHANGE_FROM_TO', { before: say(before), after: say(after) });
  }
  const sayDose = ({ volume, percent }: Dose): string =>
    t('CHANGE_DOSE', { volume: format.volume(volume), percent });
  const productLine = (change: Change<unknown>, detail: string): ChangeLine => ({
    kind: kindOf(change),
    name: nameOf(products.get(change.id)),
    detail,
  });
  const shelfLine = (change: Change<string>): ChangeLine =>
    productLine(change, kindOf(change) === 'CHANGED' ? t('CHANGE_COMMENT') : '');

  const conditions = changes.conditions.map((change) => ({
    kind: kindOf(change),
    name: nameOf(indicators.get(change.id)),
    detail: fromTo(change, (priority) => t(`PRIORITY_${priority}`)),
  }));
  const lines = {
    cream: changes.cream.map((change) => productLine(change, fromTo(change, sayDose))),
    cleansers: changes.cleansers.map(shelfLine),
    care: changes.care.map(shelfLine),
  };
  for (const group of changes.comments) {
    lines[group].push({ kind: 'CHANGED', name: t('CHANGE_COMMENT'), detail: '' });
  }
  return [
    { title: t('CHANGE_CONDITIONS'), lines: conditions },
    ...PRODUCT_GROUPS.map((group) => ({ title: t(TITLES[group]), lines: lines[group] })),
  ].filter((group) => group.lines.length > 0);
}
