import { Flex, Grid, chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { noonOf } from '@/core/domain/day';
import { reportOf, type Report } from '@/core/domain/reaction/report';
import { describeSymptoms } from '@/core/i18n/describe-reaction';
import type { MessageKey } from '@/core/i18n/keys';
import { reportReaction, withdrawReport, type SavedReaction } from '@/device/db/reactions';
import { Detail } from '@/entities/client/health-details';
import { useConsents } from '@/entities/consent/use-consents';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { useBusy } from '@/hooks/use-busy';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Section } from '@/ui/section';
import { useStorageWrite } from '@/ui/use-storage-write';
import { ReportProducts } from './report-products';

function Preview({ report }: { report: Report }): ReactNode {
  const language = useLanguage();
  const { t, nameOf, format } = language;
  const { products } = useCatalogue();
  return (
    <Grid as="dl" templateColumns="1fr 1fr" gap="3" p="4" bg="bg" rounded="md">
      <Detail wide label={t('REPORT_PRODUCTS')}>
        <ReportProducts products={report.products} nameOf={(id) => nameOf(products.get(id))} />
      </Detail>
      <Detail label={t('REACTION_SYMPTOMS')}>{describeSymptoms(report, language)}</Detail>
      <Detail label={t('REACTION_SEVERITY')}>{t(`REACTION_SEVERITY_${report.severity}`)}</Detail>
      <Detail label={t('PDF_MIXED_ON')}>{format.date(noonOf(report.mixedOn))}</Detail>
      <Detail label={t('REACTION_NOTICED_ON')}>{format.date(noonOf(report.noticedOn))}</Detail>
    </Grid>
  );
}

function standingOf({ isReported, isWithdrawn, state }: SavedReaction): MessageKey {
  if (!isReported) return 'REPORT_OFFER';
  if (state === 'refused') return 'REPORT_REFUSED';
  if (isWithdrawn) return state === 'synced' ? 'REPORT_WITHDRAWN' : 'REPORT_WITHDRAWING';
  return state === 'synced' ? 'REPORT_SENT' : 'REPORT_WAITING';
}

const STEPS = {
  send: {
    act: reportReaction,
    button: 'REPORT_PREVIEW',
    confirm: 'REPORT_SEND',
    hint: 'REPORT_EXACTLY',
  },
  withdraw: {
    act: withdrawReport,
    button: 'REPORT_WITHDRAW',
    confirm: 'REPORT_WITHDRAW',
    hint: 'REPORT_WITHDRAW_HINT',
  },
} as const;

export function ReportSection({ reaction }: { reaction: SavedReaction }): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  const [busy, whileBusy] = useBusy();
  // The step is kept, so that a colleague's report cannot turn an open "send" into "withdraw".
  const [asked, setAsked] = useState<(typeof STEPS)[keyof typeof STEPS]>();
  const next = reaction.isReported ? STEPS.withdraw : STEPS.send;
  const consents = useConsents(reaction.clientUuid);
  const isBarred = !reaction.isReported && consents?.choices.healthData === 'refused';

  async function confirm(): Promise<void> {
    await asked?.act(store, { uuid: reaction.uuid, now: now() });
    setAsked(undefined);
  }

  return (
    <Section title={t('REPORT')}>
      <Flex wrap="wrap" align="center" gap="3">
        <chakra.p flex="1 1 16rem" aria-live="polite">
          {t(isBarred ? 'REPORT_NO_CONSENT' : standingOf(reaction))}
        </chakra.p>
        {consents && !isBarred && !reaction.isWithdrawn && (
          <Button onClick={() => setAsked(next)}>{t(next.button)}</Button>
        )}
      </Flex>
      {asked && (
        <ConfirmDialog
          title={t('REPORT')}
          confirmLabel={t(asked.confirm)}
          danger={asked === STEPS.withdraw}
          busy={busy}
          onConfirm={() => write(whileBusy(confirm))}
          onClose={() => setAsked(undefined)}
        >
          <p>{t(asked.hint)}</p>
          <Preview report={reportOf(reaction)} />
        </ConfirmDialog>
      )}
    </Section>
  );
}
