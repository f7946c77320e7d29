import * as v from 'valibot';

/** The kinds of error, with their statuses. The fault's translation key says what went wrong. */
export const ERROR_STATUSES = {
  INVALID: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  PASSWORD_CHANGE_REQUIRED: 403,
  NOT_FOUND: 404,
  STALE: 409,
  DUPLICATE: 409,
  SAVED_ELSEWHERE: 409,
  IN_USE: 409,
  UNKNOWN_CURSOR: 409,
  OTHER_SALON: 409,
  ERASED: 410,
  DELETED: 410,
  TOO_LARGE: 413,
  KEY_REUSED: 422,
  TOO_OFTEN: 429,
  INTERNAL: 500,
  UNAVAILABLE: 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUSES;

const FaultSchema = v.object({
  translationKey: v.string(),
  /** Fills `{param}` in the text. */
  param: v.optional(v.string()),
  /** The dotted path of the input at fault. */
  field: v.optional(v.string()),
  /** The place in an imported file. Rows and columns count from 1. */
  sheet: v.optional(v.string()),
  row: v.optional(v.number()),
  column: v.optional(v.number()),
  /** For a fault that a whole column shares, how many rows have it. `row` is the first. */
  rows: v.optional(v.number()),
});
export type Fault = v.InferOutput<typeof FaultSchema>;

export const ErrorBodySchema = v.object({
  // Not a picklist: an installed app must understand a code that a newer server adds.
  code: v.string(),
  errorDataList: v.pipe(v.array(FaultSchema), v.minLength(1)),
});
export type ErrorBody = v.InferOutput<typeof ErrorBodySchema>;
