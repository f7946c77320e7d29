import { Flex, chakra } from '@chakra-ui/react';
import { Download, FileText, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { referenceOf } from '@/core/domain/reference';
import { exportClient } from '@/device/db/client-export';
import type { SavedClient } from '@/device/db/clients';
import type { ClientConsents } from '@/device/db/consents';
import { collectAttachments } from '@/device/sync/downloads';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { useFileDelivery } from '@/ui/file-delivery';
import { notify } from '@/ui/notify';
import { Consents } from './consents';
import { EraseDialog } from './erase-dialog';
import { MergeButton } from './merge-dialog';
import { Section } from './section';
import type { ClientRecords } from './use-records';

interface ClientPrivacySectionProps {
  client: SavedClient;
  records: ClientRecords;
}

/** The client's rights: a copy of everything, and erasure. */
export function ClientPrivacySection({ client, records }: ClientPrivacySectionProps): ReactNode {
  const { t, nameOf } = useLanguage();
  const { store, api } = useAccount();
  const [busy, whileBusy] = useBusy();
  const catalogue = useCatalogue();
  const files = useFileDelivery();
  const [isErasing, setErasing] = useState(false);

  const complain = (): void => notify({ type: 'ERROR', message: t('CLIENT_EXPORT_FAILED') });

  async function collectPictures(): Promise<Record<string, string | null>> {
    const pictures = await collectAttachments({ store, api, now }, client.uuid);
    const count = Object.values(pictures).filter((picture) => picture === null).length;
    if (count > 0) notify({ type: 'ERROR', message: t('PHOTOS_NOT_EXPORTED', { count }) });
    return pictures;
  }

  async function handOver(): Promise<void> {
    const pictures = await collectPictures();
    const json = await exportClient(store, client.uuid, { catalogue, nameOf }, pictures);
    if (!json) return complain();
    // Not the client's name, which would stay in the browser's list of downloads.
    const name = `mixtura-client-${referenceOf(client.uuid)}.json`;
    files.deliver(new File([json], name, { type: 'application/json' }));
  }

  const [isPrinting, whilePrinting] = useBusy();
  async function print(consent?: ClientConsents['records'][number]): Promise<void> {
    const source = { store, catalogue, client };
    try {
      const { makeClientPdf, makeConsentPdf } = await import('@/hooks/client-pdf');
      files.deliver(
        await (consent
          ? makeConsentPdf(source, consent)
          : makeClientPdf(source, await collectPictures())),
      );
    } catch {
      complain();
    }
  }

  return (
    <Section title={t('CLIENT_DATA')} area="data">
      <Consents
        client={client}
        onPrint={(consent) => void print(consent)}
        onWithdrawn={(purpose) => setErasing(purpose === 'healthData')}
      />
      <chakra.p my="1" fontSize="sm" color="fg.muted">
        {t('CLIENT_DATA_HINT')}
      </chakra.p>
      <Flex wrap="wrap" gap="2">
        <Button
          icon={Download}
          busy={busy}
          onClick={() => void whileBusy(handOver).catch(complain)}
        >
          {t('CLIENT_EXPORT')}
        </Button>
        <Button icon={FileText} busy={isPrinting} onClick={() => void whilePrinting(print)}>
          {t('CLIENT_EXPORT_PDF')}
        </Button>
        <MergeButton client={client} />
        <Button icon={Trash2} color="danger" onClick={() => setErasing(true)}>
          {t('CLIENT_ERASE')}
        </Button>
      </Flex>
      {files.dialog}
      {isErasing && (
        <EraseDialog client={client} records={records} onClose={() => setErasing(false)} />
      )}
    </Section>
  );
}
