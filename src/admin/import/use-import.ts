import { useQuery, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import {
  importScoreTable,
  importWorkbook,
  type ImportReport,
} from '@/core/contract/catalogue-files';
import type { ProductKind } from '@/core/domain/catalogue/catalogue';
import type { LocaleKey } from '@/core/domain/locale';
import { useAccount } from '@/hooks/account';
import { useWrite } from '../kit/use-endpoint';

/** Time to upload ten megabytes over a slow connection, and to process them. */
export const FILE_DEADLINE_MS = 300_000;

export interface ImportOptions {
  subject: 'scores' | 'workbook';
  locale: LocaleKey;
  create: boolean;
  kind: ProductKind | undefined;
}

export interface ChosenFile {
  /** Tells one choice from the next, even of the same file. */
  id: number;
  name: string;
  /** A copy, so that what is applied is what was previewed, whatever is saved over the file. */
  content: Blob;
}

interface Import {
  preview: UseQueryResult<ImportReport>;
  apply: () => void;
  applying: Pick<UseMutationResult<ImportReport>, 'data' | 'error' | 'isPending'>;
}

export function useImport(file: ChosenFile, { subject, ...options }: ImportOptions): Import {
  const { api } = useAccount();
  const endpoint = subject === 'scores' ? importScoreTable : importWorkbook;
  const request = { body: file.content, deadlineMs: FILE_DEADLINE_MS };
  const applying = useWrite(endpoint, { refetch: false });
  const preview = useQuery({
    queryKey: ['import preview', file.id, subject, options],
    queryFn: () => api.call(endpoint, { ...request, query: { ...options, dryRun: true } }),
    refetchOnReconnect: false,
  });
  const apply = (): void => applying.mutate({ ...request, query: { ...options, dryRun: false } });
  return { preview, apply, applying };
}
