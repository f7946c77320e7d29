import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  exportScoreTable,
  exportWorkbook,
  scoreTableFileName,
  WORKBOOK_FILE_NAME,
} from '@/core/contract/catalogue-files';
import { getListTemplate, TEMPLATE_FILE_NAME } from '@/core/contract/product-lists';
import type { LocaleKey } from '@/core/domain/locale';
import { faultOfError } from '@/device/api/errors';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { useFileDelivery } from '@/ui/file-delivery';
import { notify } from '@/ui/notify';
import { FILE_DEADLINE_MS as deadlineMs } from './use-import';

interface ExportButtonProps {
  label: string;
  fileName: string;
  download: () => Promise<Blob>;
  /** Waits for edits to be saved. False where some are not, and the file would lack them. */
  settle?: () => Promise<boolean>;
}

export function ExportButton({ label, fileName, download, settle }: ExportButtonProps): ReactNode {
  const { t, describeFault } = useLanguage();
  const { deliver, dialog } = useFileDelivery();
  const { mutate, isPending } = useMutation({
    mutationFn: async () => ((await settle?.()) === false ? undefined : download()),
    onSuccess: (blob) =>
      blob
        ? deliver(new File([blob], fileName, { type: blob.type }))
        : notify({ type: 'ERROR', message: t('EXPORT_UNSAVED') }),
    onError: (error) => notify({ type: 'ERROR', message: describeFault(faultOfError(error)) }),
  });
  return (
    <>
      <Button icon={Download} busy={isPending} onClick={() => mutate()}>
        {label}
      </Button>
      {dialog}
    </>
  );
}

export function ScoreTableExports({
  locale,
  settle,
}: { locale: LocaleKey } & Pick<ExportButtonProps, 'settle'>): ReactNode {
  const { t } = useLanguage();
  const { api } = useAccount();
  const exports = (['csv', 'xlsx'] as const).map((format) => (
    <ExportButton
      key={format}
      label={t('EXPORT_AS', { format: format.toUpperCase() })}
      fileName={scoreTableFileName(format)}
      settle={settle}
      download={() => api.download(exportScoreTable, { query: { locale, format }, deadlineMs })}
    />
  ));
  return (
    <>
      {exports}
      <ExportButton
        label={t('IMPORT_TEMPLATE')}
        fileName={TEMPLATE_FILE_NAME}
        download={() => api.download(getListTemplate, { query: { locale }, deadlineMs })}
      />
    </>
  );
}

export function WorkbookExport({ locale }: { locale: LocaleKey }): ReactNode {
  const { t } = useLanguage();
  const { api } = useAccount();
  return (
    <ExportButton
      label={t('EXPORT_WORKBOOK')}
      fileName={WORKBOOK_FILE_NAME}
      download={() => api.download(exportWorkbook, { query: { locale }, deadlineMs })}
    />
  );
}
