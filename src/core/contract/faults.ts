import * as v from 'valibot';
import type { Fault } from './errors';

const KEYS_BY_CHECK: Record<string, string> = {
  max_length: 'ERROR_TOO_LONG',
  min_length: 'ERROR_TOO_SHORT',
  max_value: 'ERROR_TOO_HIGH',
  min_value: 'ERROR_TOO_LOW',
  integer: 'ERROR_NOT_WHOLE',
  non_empty: 'ERROR_REQUIRED',
};

function translationKeyOf(issue: v.BaseIssue<unknown>): string {
  if (/^[A-Z][A-Z0-9_]+$/.test(issue.message)) return issue.message;
  const isMissing = issue.input === undefined || issue.input === null || issue.input === '';
  return isMissing ? 'ERROR_REQUIRED' : (KEYS_BY_CHECK[issue.type] ?? 'ERROR_INVALID_VALUE');
}

/**
 * Words a failed check, alike for the server's replies and the app's forms. Valibot's own messages
 * quote the input, which may be a password, so they never leave this function.
 */
export function faultOf(issue: v.BaseIssue<unknown>): Fault {
  const field = v.getDotPath(issue);
  return {
    translationKey: translationKeyOf(issue),
    ...(typeof issue.requirement === 'number' && { param: String(issue.requirement) }),
    ...(field !== null && { field }),
  };
}
