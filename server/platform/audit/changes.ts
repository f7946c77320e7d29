import type { AuditChange } from '@/core/contract/audit';
import type { MessageKey } from '@/core/i18n/keys';

/** How something stands, by the label that its form gives each value. */
export type Facts = Partial<Record<MessageKey, AuditChange['to']>>;

/** A result, with the before and after that its audit event shows. */
export interface Changed<Result> {
  result: Result;
  changes: AuditChange[];
}

export function changesBetween(before: Facts, after: Facts): AuditChange[] {
  return Object.entries(after)
    .map(([label, to]) => ({ label, from: before[label as MessageKey] ?? '', to }))
    .filter(({ from, to }) => from !== to);
}
