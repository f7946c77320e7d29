import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { importTexts } from '@/core/contract/translation-files';
import { faultOfError } from '@/device/api/errors';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { notify } from '@/ui/notify';
import { SelectField } from '@/ui/select-field';
import { Switch } from '@/ui/switch';
import { FilePicker } from '../import/file-picker';
import { FILE_DEADLINE_MS as deadlineMs, type ChosenFile } from '../import/use-import';
import { useWrite } from '../kit/use-endpoint';
import type { TextFileDialogProps } from './export-dialog';
import { ImportPreview } from './import-preview';
import { LocaleOptions } from './locale-options';

export function ImportDialog({ locales, firstChoice, onClose }: TextFileDialogProps): ReactNode {
  const { t, describeFault } = useLanguage();
  const { api } = useAccount();
  const [locale, setLocale] = useState(firstChoice);
  const [file, setFile] = useState<ChosenFile>();
  const [confirms, setConfirms] = useState(false);
  const request = { body: file?.content ?? new Blob(), deadlineMs };
  const preview = useQuery({
    queryKey: [importTexts.path, file?.id, locale, confirms],
    queryFn: () => api.call(importTexts, { ...request, query: { locale, confirms, dryRun: true } }),
    enabled: file !== undefined,
  });
  const write = useWrite(importTexts);
  const report = preview.isError ? undefined : preview.data;
  const count = report ? report.changes.length + report.confirmed : 0;
  const error = preview.error ?? write.error;

  function choose(chosen: ChosenFile | undefined): void {
    write.reset();
    setFile(chosen);
    setLocale(locales.find((each) => chosen?.name.includes(each)) ?? locale);
  }

  function apply(): void {
    const query = { locale, confirms, dryRun: false, expect: report?.fingerprint };
    write.mutate(
      { ...request, query },
      {
        onSuccess() {
          notify({ type: 'SUCCESS', message: t('TEXT_IMPORT_DONE', { count }) });
          onClose();
        },
        onError: () => void preview.refetch(),
      },
    );
  }

  const footer = (
    <>
      <Button onClick={() => onClose()}>{t('ACTION_CANCEL')}</Button>
      <Button
        variant="primary"
        busy={preview.isFetching || write.isPending}
        disabled={count === 0}
        onClick={apply}
      >
        {t('TEXT_IMPORT_APPLY', { count })}
      </Button>
    </>
  );
  return (
    <Dialog title={t('TEXT_IMPORT')} width="page" footer={footer} onClose={onClose}>
      <FilePicker accept=".xlf,.xliff,.xlsx" file={file} onChange={choose} />
      <SelectField
        label={t('LANGUAGES_LANGUAGE')}
        value={locale}
        onChange={({ target }) => setLocale(target.value)}
      >
        <LocaleOptions locales={locales} />
      </SelectField>
      <Switch
        label={t('TEXT_IMPORT_CONFIRMS')}
        hint={t('TEXT_IMPORT_CONFIRMS_HINT')}
        checked={confirms}
        onChange={({ target }) => setConfirms(target.checked)}
      />
      {error && <Alert tone="danger">{describeFault(faultOfError(error))}</Alert>}
      {report && <ImportPreview {...report} />}
    </Dialog>
  );
}
