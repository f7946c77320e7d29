import { Flex } from '@chakra-ui/react';
import { getRouteApi } from '@tanstack/react-router';
import { ArrowLeft, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { unacknowledged } from '@/core/domain/safety/acknowledgements';
import { salonOf } from '@/core/pdf/salon';
import { findBatch, type SavedBatch } from '@/device/db/batches';
import { findClient } from '@/device/db/clients';
import { findFormula } from '@/device/db/formulas';
import { PdfButton } from '@/entities/formula/pdf-button';
import { useAccount, useProfile } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { ButtonLink } from '@/ui/button-link';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { Spinner } from '@/ui/spinner';
import { StateBadge } from '@/ui/state-badge';
import { BatchDetails } from './batch-details';
import { GiveButton } from './give-button';
import { LabelButton } from './label-button';

const route = getRouteApi('/signed-in/catalogue/batch');

/** What the label will lack, said before it is on the jar. */
function LabelGaps({ batch }: { batch: SavedBatch }): ReactNode {
  const { t, format } = useLanguage();
  const profile = useProfile();
  const salon = profile && salonOf(profile);
  const withoutInci = batch.components.filter(({ inci }) => inci.trim() === '');
  const toAccount = <ButtonLink to="/user/my-account">{t('ACCOUNT_TITLE')}</ButtonLink>;
  return (
    <>
      {salon && (salon.name === '' || salon.address.length === 0) && (
        <Alert tone="warning" action={toAccount}>
          {t('MIXING_NO_ADDRESS')}
        </Alert>
      )}
      {withoutInci.length > 0 && (
        <Alert tone="warning">
          {t('MIXING_NO_INCI', { products: format.list(withoutInci.map(({ name }) => name)) })}
        </Alert>
      )}
      {batch.useBy === null && <Alert tone="warning">{t('MIXING_NO_USE_BY')}</Alert>}
    </>
  );
}

function SheetGap({ formulaUuid }: { formulaUuid: string }): ReactNode {
  const { t } = useLanguage();
  const toFormula = (
    <ButtonLink to="/formula" search={{ uuid: formulaUuid, stage: 'FORMULA' }}>
      {t('MIXING_EDIT_FORMULA')}
    </ButtonLink>
  );
  return (
    <Alert tone="warning" action={toFormula}>
      {t('MIXING_SHEET_LACKS_WARNINGS')}
    </Alert>
  );
}

export function BatchPage(): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const { uuid = '' } = route.useSearch();
  const stored = useLiveQuery(async () => {
    const batch = await findBatch(store, uuid);
    const client = batch?.clientUuid ? await findClient(store, batch.clientUuid) : undefined;
    return { batch, client, formula: batch && (await findFormula(store, batch.formulaUuid)) };
  }, [store, uuid]);
  if (!stored) return <Spinner />;

  const { batch, client, formula } = stored;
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
  // The sheet is the formula's, and must not omit a warning that was raised during mixing.
  const sheetLacksWarnings =
    formula !== undefined &&
    unacknowledged(batch.acknowledgements, formula.acknowledgements).length > 0;
  return (
    <Page
      title={t('PDF_BATCH_NUMBERED', { number: batch.number })}
      lead={<StateBadge state={batch.state} />}
      actions={toAll}
      width="prose"
    >
      <Card>
        <BatchDetails batch={batch} client={client} />
        {batch.clientUuid === null && <GiveButton batch={batch} />}
      </Card>
      <LabelGaps batch={batch} />
      {sheetLacksWarnings && <SheetGap formulaUuid={batch.formulaUuid} />}
      <Flex wrap="wrap" gap="2">
        <LabelButton batch={batch} paper="ROLL" variant="primary" />
        <LabelButton batch={batch} paper="A4" />
        {formula && !sheetLacksWarnings && (
          <PdfButton uuid={formula.uuid} ms={{ sm: 'auto' }}>
            {t('MIXING_SHEET')}
          </PdfButton>
        )}
      </Flex>
    </Page>
  );
}
