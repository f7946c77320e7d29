import { useNavigate } from '@tanstack/react-router';
import { useLanguage } from '@/hooks/use-language';
import { notify } from '@/ui/notify';
import { useUrlState } from '../kit/use-url-state';

/** As an editor's `list`, it leads back to the readiness page. */
export const FROM_READINESS = 'readiness';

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
  const target = list === FROM_READINESS ? ({ to: '/admin/readiness' } as const) : { to, search };
  return {
    cancel: () => void navigate(target),
    async afterSave() {
      notify({ type: 'SUCCESS', message: t('ADMIN_SAVED') });
      await navigate({ ...target, ignoreBlocker: true });
    },
  };
}
