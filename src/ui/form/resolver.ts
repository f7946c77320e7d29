import { toNestErrors } from '@hookform/resolvers';
import type { FieldError, FieldValues, Resolver } from 'react-hook-form';
import * as v from 'valibot';
import type { Fault } from '@/core/contract/errors';
import { faultOf } from '@/core/contract/faults';

// An error holds its fault and not its text, so that it follows a change of language.
export const toFieldError = ({ translationKey, param }: Fault): FieldError => ({
  type: translationKey,
  message: param,
});

export const toFault = ({ type, message }: FieldError): Fault => ({
  translationKey: String(type),
  param: message,
});

/** Checks a form as the server checks its request, and words the faults alike. */
export function schemaResolver<Values extends FieldValues, Output>(
  schema: v.GenericSchema<Values, Output>,
): Resolver<Values, unknown, Output> {
  return (values, _context, options) => {
    const result = v.safeParse(schema, values);
    if (result.success) return { values: result.output, errors: {} };
    const errors: Record<string, FieldError> = {};
    for (const fault of result.issues.map(faultOf)) {
      errors[fault.field ?? 'root'] ??= toFieldError(fault);
    }
    return { values: {}, errors: toNestErrors<Values>(errors, options) };
  };
}
