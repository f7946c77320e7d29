import * as v from 'valibot';
import { CountSchema, IdSchema, text } from '@/core/domain/values';

export const MAX_PAGE_SIZE = 200;
export const MAX_SEARCH_LENGTH = 200;

/** An address of at most 254 characters, 64 of them before the at sign. */
const EMAIL =
  /^(?=.{1,254}$)(?=[^@]{1,64}@)[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@[a-z\d]([a-z\d-]{0,61}[a-z\d])?(\.[a-z\d]([a-z\d-]{0,61}[a-z\d])?)*$/i;

export const EmailSchema = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty(),
  v.regex(EMAIL, 'ERROR_EMAIL'),
  v.toLowerCase(),
);

/** Query values arrive as text. */
export const QueryNumberSchema = v.pipe(v.string(), v.regex(/^\d{1,10}$/), v.transform(Number));
export const QueryIdSchema = v.pipe(QueryNumberSchema, IdSchema);

export const IdQuerySchema = v.object({ id: QueryIdSchema });

/** A larger size gives a full page, and `totalPages` says how many follow. */
export const PageSizeSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(1),
  v.transform((size) => Math.min(size, MAX_PAGE_SIZE)),
);

export const PageQuerySchema = v.object({
  pageNo: v.optional(v.pipe(QueryNumberSchema, CountSchema), '0'),
  pageSize: v.optional(v.pipe(QueryNumberSchema, PageSizeSchema), '10'),
  search: v.optional(text(MAX_SEARCH_LENGTH), ''),
});

/** The reply of a delete, and of an action that has nothing else to say. */
export const DoneSchema = v.literal(true);
