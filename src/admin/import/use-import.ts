import {
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import {
  importScoreTable,
  importWorkbook,
  type ImportReport,
} from '@/core/contract/catalogue-files';
import { getLastImport } from '@/core/contract/product-lists';
import type { ProductKind } from '@/core/domain/catalogue/catalogue';
import type { LocaleKey } from '@/core/domain/locale';
import type { Dialect } from '@/core/spreadsheet/read-spreadsheet';
import { isRefusal } from '@/device/api/errors';
import { useAccount } from '@/hooks/account';
import { useWrite } from '../kit/use-endpoint';

/** Time to upload ten megabytes over a slow connection, and to process them. */
export const FILE_DEADLINE_MS = 300_000;

export interface ImportOptions extends Partial<Dialect> {
  subject: 'scores' | 'workbook';
  locale: LocaleKey;
  create: boolean;
  kind: ProductKind | undefined;
  sheet?: string;
  /** JSON, from heading to meaning. */
  columns?: string;
  currency?: string;
  starters?: 'keep' | 'replace';
  trust?: 'id' | 'name';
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
  apply: (previewed: ImportReport) => void;
  applying: Pick<UseMutationResult<ImportReport>, 'data' | 'error' | 'isPending'>;
}

export function useImport(
  file: ChosenFile,
  { subject, starters = 'keep', ...chosen }: ImportOptions,
  onApplied?: () => void,
): Import {
  const options = { ...chosen, starters, rehearse: false };
  const client = useQueryClient();
  const { api } = useAccount();
  const endpoint = subject === 'scores' ? importScoreTable : importWorkbook;
  const request = { body: file.content, deadlineMs: FILE_DEADLINE_MS };
  const applying = useWrite(endpoint, { refetch: false });
  const preview = useQuery({
    queryKey: ['import preview', file.id, subject, options],
    queryFn: () =>
      api.call(endpoint, { ...request, query: { ...options, dryRun: true, rehearse: true } }),
    refetchOnReconnect: false,
    enabled: !applying.isSuccess,
  });
  const apply = ({ fingerprint }: ImportReport): void =>
    applying.mutate(
      { ...request, query: { ...options, dryRun: false, expect: fingerprint } },
      {
        onSuccess: onApplied,
        onError: (error) => void (isRefusal(error, 'STALE') && preview.refetch()),
        onSettled: () => void client.invalidateQueries({ queryKey: [getLastImport.path] }),
      },
    );
  return { preview, apply, applying };
}
