import { useNavigate } from '@tanstack/react-router';
import { useLanguage } from '@/hooks/use-language';
import { notify } from '@/ui/notify';
import { useUrlState } from '../kit/use-url-state';

interface ReturnToList {
  cancel: () => void;
  afterSave: () => Promise<void>;
}

/** Leaves an editor for its list, with the filters and the page that `list` carried along. */
export function useReturnToList(to: '/admin/products' | '/admin/indicators'): ReturnToList {
  const { t } = useLanguage();
  const navigate = useNavigate();
  const [{ list }] = useUrlState({ list: '' });
  const search = Object.fromEntries(new URLSearchParams(list));
  return {
    cancel: () => void navigate({ to, search }),
    async afterSave() {
      notify({ type: 'SUCCESS', message: t('ADMIN_SAVED') });
      await navigate({ to, search, ignoreBlocker: true });
    },
  };
}
