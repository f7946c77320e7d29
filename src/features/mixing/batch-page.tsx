import { Flex } from '@chakra-ui/react';
import { getRouteApi } from '@tanstack/react-router';
import { ArrowLeft, SearchX } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { goodsIn } from '@/core/domain/jar/batch';
import { acknowledgedIn } from '@/core/domain/safety/acknowledgements';
import { findBatch } from '@/device/db/batches';
import { findClient } from '@/device/db/clients';
import { withLotCorrections } from '@/device/db/lot-corrections';
import { findSaleOf } from '@/device/db/prices';
import { HandoverFlag } from '@/entities/formula/handover-flag';
import { WarningList } from '@/entities/formula/warning-list';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { ButtonLink } from '@/ui/button-link';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { Spinner } from '@/ui/spinner';
import { StateBadge } from '@/ui/state-badge';
import { awaitingLabel } from './awaiting-label';
import { BatchDetails } from './batch-details';
import { CorrectLotsButton } from './correct-lots-button';
import { GiveButton } from './give-button';
import { LabelButton } from './label-button';
import { LabelGaps } from './label-gaps';
import { LabelPreview } from './label-preview';
import { PriceLines } from './price-lines';
import { SheetButton } from './sheet-button';

const route = getRouteApi('/signed-in/catalogue/batch');

export function BatchPage(): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const { uuid = '' } = route.useSearch();
  // The label of a jar that has just been finished prints by itself, so its sheet is the next step.
  const isNew = useMemo(() => awaitingLabel.has(uuid), [uuid]);
  const stored = useLiveQuery(async () => {
    const batch = await findBatch(store, uuid);
    const client = batch?.clientUuid ? await findClient(store, batch.clientUuid) : undefined;
    const [corrected] = await withLotCorrections(store, batch ? [batch] : []);
    return { batch: corrected, client, sale: await findSaleOf(store, uuid) };
  }, [store, uuid]);
  if (!stored) return <Spinner />;

  const { batch, client, sale } = stored;
  const toAll = (
    <ButtonLink to="/batches" variant="quiet" icon={ArrowLeft}>
      {t('MIXING_ALL_BATCHES')}
    </ButtonLink>
  );
  if (!batch) {
    return (
      <Page title={t('MIXING_BATCHES')}>
        <EmptyState icon={SearchX} title={t('MIXING_NO_BATCH')} action={toAll} />
      </Page>
    );
  }
  const acknowledged = acknowledgedIn(batch);
  return (
    <Page
      title={t('PDF_BATCH_NUMBERED', { number: batch.number })}
      lead={<StateBadge state={batch.state} />}
      actions={toAll}
      width="prose"
    >
      <HandoverFlag goods={goodsIn(batch)} />
      <Flex wrap="wrap" gap="2">
        <LabelButton
          batch={batch}
          paper="ROLL"
          variant={isNew ? undefined : 'primary'}
          printsNewJar
        />
        <LabelButton batch={batch} paper="A4" />
        <SheetButton batch={batch} variant={isNew ? 'primary' : undefined} ms={{ sm: 'auto' }} />
      </Flex>
      {acknowledged.length > 0 && (
        <Alert tone="warning" title={t('MIXING_ACKNOWLEDGED')}>
          <WarningList warnings={acknowledged} />
        </Alert>
      )}
      <Card>
        <BatchDetails batch={batch} client={client} />
        {batch.clientUuid === null && <GiveButton batch={batch} />}
        <CorrectLotsButton batch={batch} />
      </Card>
      {sale && (
        <Card>
          <PriceLines bill={sale} />
        </Card>
      )}
      <LabelGaps batch={batch} />
      {!batch.handout && <Alert>{t('HANDOVER_OLD_JAR')}</Alert>}
      <LabelPreview batch={batch} />
    </Page>
  );
}
