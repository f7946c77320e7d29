import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { hasCream } from '@/core/domain/formula/stages';
import { useLanguage } from '@/hooks/use-language';
import { lazyPart } from '@/ui/lazy-part';
import { ProposalCard } from '../proposal/proposal-card';
import { useProposer } from '../proposal/proposer';
import { DoctorNote } from '../safety/doctor-note';
import { WarningsCard } from '../safety/warnings-card';
import { SummaryCard } from '../summary/summary-card';
import { ConditionLines, CreamLines, ShelfLines } from '../summary/summary-lines';
import { useWizard } from '../wizard-context';

const AdviceCard = lazyPart(async () => (await import('../follow-up/advice-card')).AdviceCard);
const RateButton = lazyPart(async () => (await import('../follow-up/rate-button')).RateButton);

export function SummaryStage({ formula }: { formula: FormulaContent }): ReactNode {
  const { t } = useLanguage();
  const { skinIndicatorWithPriorityDtos: conditions, washProducts, readyProducts } = formula;
  const { client, draft } = useWizard();
  const { followUpUuid } = draft();
  const isProposed = useProposer().outcome !== undefined;
  return (
    <Grid templateColumns="minmax(0, 1fr)" gap="4">
      <WarningsCard formula={formula} />
      {followUpUuid && <AdviceCard formula={formula} visitUuid={followUpUuid} />}
      {isProposed && <ProposalCard formula={formula} />}
      <SummaryCard
        title={t('CATEGORIES_CONDITION')}
        stage="CONDITIONS"
        isEmpty={conditions.length === 0}
      >
        <ConditionLines formula={formula} />
        {client && <RateButton key={client.uuid} client={client} />}
        <DoctorNote />
      </SummaryCard>
      <SummaryCard
        title={t('WIZARD_CREAM')}
        stage="PERSONALIZED"
        isEmpty={!hasCream(formula)}
        comment={{ section: 'cream', text: formula.specialMixedProducts.comment }}
      >
        <CreamLines formula={formula} />
      </SummaryCard>
      <Grid templateColumns="repeat(auto-fit, minmax(min(18rem, 100%), 1fr))" gap="4">
        <SummaryCard
          title={t('WIZARD_STAGE_WASH')}
          stage="WASH"
          isEmpty={washProducts.length === 0}
          comment={{ section: 'wash', text: formula.washComment }}
        >
          <ShelfLines formula={formula} lines={washProducts} />
        </SummaryCard>
        <SummaryCard
          title={t('WIZARD_STAGE_READY')}
          stage="READY"
          isEmpty={readyProducts.length === 0}
          comment={{ section: 'ready', text: formula.readyComment }}
        >
          <ShelfLines formula={formula} lines={readyProducts} />
        </SummaryCard>
      </Grid>
      {!isProposed && <ProposalCard formula={formula} />}
    </Grid>
  );
}
