import { useRouter } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import type { HandOver } from '@/device/db/device-store';
import { endHandOver } from '@/device/session/hand-over';
import { useClient } from '@/entities/client/use-clients';
import { WithCatalogue } from '@/entities/product/with-catalogue';
import { activeAccount } from '@/hooks/account';
import { device, screenLock } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Dialog } from '@/ui/dialog';
import { ConsultantCheck } from './consultant-check';
import { DeniedCautions } from './denied-cautions';

/** The only way out: the consultant's check, and then a look at what the client unticked. */
export function TakeBack({
  handOver,
  onCancel,
}: {
  handOver: HandOver;
  onCancel: () => void;
}): ReactNode {
  const { t } = useLanguage();
  const router = useRouter();
  const client = useClient(handOver.clientUuid);
  const [isConsultant, setConsultant] = useState(false);
  const denied = handOver.signed?.deniedCautionIds ?? [];

  async function leave(): Promise<void> {
    // The client may have pressed Back, or typed an address.
    if (router.state.location.href !== handOver.returnTo) {
      await router.navigate({ href: handOver.returnTo, replace: true });
    }
    await screenLock.unlock(handOver.uid);
    await endHandOver(device);
    await activeAccount.refresh();
  }

  const mustReview = Boolean(client) && denied.length > 0;
  return (
    <Dialog title={t('INTAKE_TAKE_BACK')} onClose={onCancel}>
      {isConsultant && client ? (
        <WithCatalogue>
          <DeniedCautions client={client} ids={denied} onDone={leave} />
        </WithCatalogue>
      ) : (
        <>
          {!handOver.signed && client && <p>{t('INTAKE_UNSIGNED')}</p>}
          <ConsultantCheck onPassed={async () => (mustReview ? setConsultant(true) : leave())} />
        </>
      )}
    </Dialog>
  );
}
