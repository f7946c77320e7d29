import { entryTextKey } from '@/core/contract/public-texts';
import { lookupOrder } from '@/core/domain/locale';
import type { Translator } from '@/core/i18n/translator';
import type { Db } from '../db/tables';

/** The whole recall, since the mail is all that a salon on release 0.2.0 gets. */
export async function describeRecall(
  db: Db,
  id: number,
  translator: Translator,
): Promise<string[]> {
  const { t, locale } = translator;
  const recall = await db
    .selectFrom('recalls')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const names = await db
    .selectFrom('translations')
    .select(['locale', 'value'])
    .where('key', '=', entryTextKey('product', recall.productId, 'name'))
    .where('value', '!=', '')
    .execute();
  const readable = lookupOrder(locale).flatMap((each) =>
    names.filter((row) => row.locale === each),
  );
  const product = (readable[0] ?? names[0])?.value ?? `#${recall.productId}`;
  const lots = (JSON.parse(recall.lots) as string[]).join(', ');
  const recalled = t(lots ? 'EMAIL_RECALL_LOTS' : 'EMAIL_RECALL_ALL', { product, lots });
  return recall.state === 'WITHDRAWN' ? [recalled] : [recalled, recall.message];
}
