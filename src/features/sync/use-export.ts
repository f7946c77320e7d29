import type { ReactNode } from 'react';
import { outboxFile } from '@/device/db/outbox-file';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { useFileDelivery } from '@/ui/file-delivery';
import { notify } from '@/ui/notify';

/** Hands over all unsent work as one file. The caller renders `dialog`. */
export function useExport(): { start: () => void; dialog: ReactNode } {
  const { t } = useLanguage();
  const { store } = useAccount();
  const files = useFileDelivery();

  async function save(): Promise<void> {
    files.deliver(await outboxFile(store, now()));
  }

  const complain = (): void => notify({ type: 'ERROR', message: t('GENERIC_ERROR') });
  return { start: () => void save().catch(complain), dialog: files.dialog };
}
