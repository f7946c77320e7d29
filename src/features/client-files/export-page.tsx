import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { exportSalon } from '@/device/sync/salon-export';
import { today } from '@/entities/client/client-form';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { useLiveQuery } from '@/hooks/live';
import { useMySalon } from '@/hooks/my-salon';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Checkbox } from '@/ui/checkbox';
import { useFileDelivery } from '@/ui/file-delivery';
import { Page } from '@/ui/page';
import { Spinner } from '@/ui/spinner';

function Export({ syncedAt }: { syncedAt: string }): ReactNode {
  const { t, nameOf, locale, format } = useLanguage();
  const { store, api } = useAccount();
  const catalogue = useCatalogue();
  const files = useFileDelivery();
  const [busy, whileBusy] = useBusy();
  const [withPictures, setWithPictures] = useState(true);
  const [problem, setProblem] = useState<string>();

  async function download(): Promise<void> {
    setProblem(undefined);
    const options = { t, nameOf, locale, catalogue, withPictures };
    const { parts, missingPictures: count } = await exportSalon({ store, api, now }, options);
    if (count > 0) setProblem(t('PHOTOS_NOT_EXPORTED', { count }));
    files.deliver(new File(parts, `mixtura-salon-${today()}.zip`, { type: 'application/zip' }));
  }

  return (
    <>
      <p>{t('SALON_EXPORT_AS_OF', { time: format.dateTime(syncedAt) })}</p>
      <Alert tone="warning">{t('SALON_EXPORT_CARE')}</Alert>
      <Checkbox
        label={t('SALON_EXPORT_PHOTOS')}
        checked={withPictures}
        onChange={({ target }) => setWithPictures(target.checked)}
      />
      {problem && <Alert tone="danger">{problem}</Alert>}
      <Button
        variant="primary"
        icon={Download}
        alignSelf="start"
        busy={busy}
        onClick={() => void whileBusy(download).catch(() => setProblem(t('CLIENT_EXPORT_FAILED')))}
      >
        {t('SALON_EXPORT_DOWNLOAD')}
      </Button>
      {files.dialog}
    </>
  );
}

export function ExportPage(): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const salon = useMySalon();
  const syncedAt = useLiveQuery(async () => (await store.state.get('lastSyncAt')) ?? null, [store]);

  function content(): ReactNode {
    if (!salon || syncedAt === undefined) return <Spinner />;
    if (!salon.isOwner) return <Alert>{t('SALON_EXPORT_OWNERS_ONLY')}</Alert>;
    return syncedAt ? <Export syncedAt={syncedAt} /> : <Alert>{t('CLIENTS_NOT_FETCHED')}</Alert>;
  }
  return (
    <Page title={t('SALON_EXPORT')} lead={t('SALON_EXPORT_LEAD')} width="prose">
      {content()}
    </Page>
  );
}
