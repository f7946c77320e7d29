import * as v from 'valibot';
import { columnLetters } from '@/core/domain/catalogue/cells';
import { text } from '@/core/domain/values';

/** What a column of a product list can hold. `price:3` is the price in region 3. */
export const MEANINGS = [
  'name',
  'kind',
  'score',
  'articleNumber',
  'price',
  'ingredients',
  'description',
  'precautions',
  'link',
  'maxShare',
  'daysAfterMixing',
  'assessed',
] as const;
export type Meaning = (typeof MEANINGS)[number] | `price:${number}` | 'ignore';

export const MeaningSchema = v.union([
  v.picklist([...MEANINGS, 'ignore']),
  v.custom<Meaning>((input) => typeof input === 'string' && /^price:[1-9]\d{0,8}$/.test(input)),
]);

/** A JSON object from heading to meaning. */
export const ColumnsSchema = v.pipe(v.string(), v.parseJson(), v.record(text(1000), MeaningSchema));
export type Columns = v.InferOutput<typeof ColumnsSchema>;

/** How `columns` names a column: by its heading, or as `#C` where it has none. */
export const columnKey = ({ heading, index }: { heading: string; index: number }): string =>
  heading || `#${columnLetters(index + 1)}`;
