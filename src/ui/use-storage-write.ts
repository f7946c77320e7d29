import { useLanguage } from '@/hooks/use-language';
import { notify } from './notify';

/** Follows a write to the device's storage, and tells the user if it fails. */
export function useStorageWrite(): (writing: Promise<unknown>) => void {
  const { t } = useLanguage();
  return (writing) => {
    writing.catch(() => notify({ type: 'ERROR', message: t('STORAGE_WRITE_FAILED') }));
  };
}
