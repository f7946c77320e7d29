import type { AuditChange } from '@/core/contract/audit';
import type { MessageKey } from '@/core/i18n/keys';

/** How something stands, by the label that its form gives each value. */
export type Facts = Partial<Record<MessageKey, AuditChange['to']>>;

/** A result, with the before and after that its audit event shows. */
export interface Changed<Result> {
  result: Result;
  changes: AuditChange[];
}

const MAX_CHANGES = 20;
const MAX_VALUE_LENGTH = 300;

const shortened = (value: AuditChange['to']): AuditChange['to'] =>
  typeof value === 'string' && value.length > MAX_VALUE_LENGTH
    ? `${value.slice(0, MAX_VALUE_LENGTH)}…`
    : value;

/** As much as one event holds. */
export const firstChanges = (changes: AuditChange[]): AuditChange[] =>
  changes
    .slice(0, MAX_CHANGES)
    .map(({ label, from, to }) => ({ label, from: shortened(from), to: shortened(to) }));

export function changesBetween(before: Facts, after: Facts): AuditChange[] {
  const facts = Object.entries(after).map(([label, to]) => ({
    label,
    from: before[label as MessageKey] ?? '',
    to,
  }));
  return firstChanges(facts.filter(({ from, to }) => from !== to));
}
