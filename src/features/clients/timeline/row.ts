import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Day } from '@/core/domain/jar/shelf-life';
import type { ClientRecords } from '../use-records';

export interface Row {
  key: string;
  /** When it happened. */
  day: Day;
  /** When it was recorded, which orders the rows of one day. */
  createdDate: string;
  icon: LucideIcon;
  content: ReactNode;
}

/** To add a kind, read its records in `use-records.ts`, and list it in `timeline.tsx`. */
export type RowKind = (records: ClientRecords) => Row[];
