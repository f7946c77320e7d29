import { Bandage, Flame } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SavedBatch } from '@/device/db/batches';
import { consentsOf } from '@/device/db/consents';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { PatchTestDialog } from './patch-test-dialog';
import { ReactionDialog } from './reaction-dialog';
import { RecordDialog } from './record-dialog';

interface RecordingProps {
  kind: 'REACTION_RECORD' | 'PATCH_TEST';
  clientUuid: string;
  /** The client's jars, the latest first. */
  jars: readonly SavedBatch[];
  patchTestUuid?: string;
  onClose: () => void;
}

/** The form, unless health data is refused. A saved reaction leads on to its suspects. */
export function Recording({ kind, ...props }: RecordingProps): ReactNode {
  const { clientUuid, onClose } = props;
  const { t } = useLanguage();
  const { store } = useAccount();
  const consents = useLiveQuery(() => consentsOf(store, clientUuid), [store, clientUuid]);
  const [savedUuid, setSavedUuid] = useState<string>();

  if (savedUuid) return <ReactionDialog uuid={savedUuid} onClose={onClose} />;
  if (!consents) return null;
  if (consents.choices.healthData === 'refused') {
    return (
      <Dialog title={t(kind)} onClose={onClose}>
        <Alert tone="warning">{t('REACTION_NO_CONSENT')}</Alert>
      </Dialog>
    );
  }
  if (kind === 'PATCH_TEST') return <PatchTestDialog {...props} />;
  return <RecordDialog {...props} onClose={(uuid) => (uuid ? setSavedUuid(uuid) : onClose())} />;
}

export function RecordButtons(props: Pick<RecordingProps, 'clientUuid' | 'jars'>): ReactNode {
  const { t } = useLanguage();
  const [kind, setKind] = useState<RecordingProps['kind']>();
  if (props.jars.length === 0) return null;
  return (
    <>
      <Button variant="quiet" icon={Bandage} onClick={() => setKind('PATCH_TEST')}>
        {t('PATCH_TEST')}
      </Button>
      <Button variant="quiet" icon={Flame} onClick={() => setKind('REACTION_RECORD')}>
        {t('REACTION_RECORD')}
      </Button>
      {kind && <Recording {...props} kind={kind} onClose={() => setKind(undefined)} />}
    </>
  );
}
