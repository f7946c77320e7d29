import type { Portion } from '@/core/domain/formula/formula';
import { mergePrecautions } from '@/core/domain/jar/precautions';
import type { Wording } from './sheet-notes';

/** What a client must heed about a cream, the same on its label and on its sheet. */
export function precautionsOf(
  portions: readonly Portion[],
  { catalogue, translator }: Wording,
): string[] {
  const lines = portions.flatMap(({ productId }) => {
    const key = catalogue.products.get(productId)?.usage?.precautionsKey;
    return (key && translator.plain(key)?.split('\n')) ?? [];
  });
  return mergePrecautions(lines, translator.t('LABEL_STRICTER_PRECAUTIONS'));
}

/** The lines run together on paper, so one without a closing mark would change the next. */
export const asParagraph = (precautions: readonly string[]): string =>
  precautions.map((line) => (/[\p{L}\p{M}\d)%]$/u.test(line) ? `${line}.` : line)).join(' ');
