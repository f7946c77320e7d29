import { columnLetters } from '@/core/domain/catalogue/cells';
import type { MessageKey } from '@/core/i18n/keys';
import type { Findings, Place } from './findings';
import { withId, type NameIndex } from './names';

const MAX_SUGGESTED = 5;

/** The id of what a cell names, or undefined once the reason why there is none has been reported. */
export type Resolve = (name: string, place: Place) => number | undefined;

interface ResolverOptions {
  /** The first that knows the name decides. */
  indexes: readonly NameIndex[];
  /** The fault to report, or what makes the entry. */
  ifUnknown: MessageKey | Resolve;
  findings: Findings;
}

/** Among namesakes, the only enabled one is meant: the others are drafts, or retired. */
export function createResolver({ indexes, ifUnknown, findings }: ResolverOptions): Resolve {
  return (name, place) => {
    if (name === '') return findings.fail('IMPORT_NO_NAME', place);
    const found = indexes.map((index) => index.all(name)).find(({ length }) => length > 0);
    if (!found) {
      if (typeof ifUnknown === 'function') return ifUnknown(name, place);
      return findings.fail(ifUnknown, place, name);
    }
    const meant = found.length > 1 ? found.filter(({ enabled }) => enabled) : found;
    if (meant.length === 1) return meant[0]?.id;
    const choices = found.slice(0, MAX_SUGGESTED).map(({ id }) => withId(name, id));
    return findings.fail('IMPORT_AMBIGUOUS_NAME', place, choices.join(', '));
  };
}

/** Lets each thing through once, and reports where else it is named. */
export function createRepeatCheck(
  direction: 'row' | 'column' | 'meaning',
  findings: Findings,
): (key: number | string, place: Place) => boolean {
  const seen = new Map<number | string, Place>();
  return (key, place) => {
    const first = seen.get(key);
    if (!first) seen.set(key, place);
    else if (direction === 'row') findings.fail('IMPORT_REPEATED_ROW', place, first.row);
    else {
      const fault = direction === 'column' ? 'IMPORT_REPEATED_COLUMN' : 'IMPORT_REPEATED_MEANING';
      findings.fail(fault, place, columnLetters(first.column ?? 0));
    }
    return !first;
  };
}
