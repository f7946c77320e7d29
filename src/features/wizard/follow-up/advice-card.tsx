import { Flex, Grid, chakra } from '@chakra-ui/react';
import { ArrowLeftRight } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { adviceOn, type Advice } from '@/core/domain/visit/next-formula';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { passFocusOn } from '../frame/pass-focus-on';
import { Section } from '../section';
import { useWizard } from '../wizard-context';
import { readReview } from './read-review';

function AdviceLine({ advice, formula }: { advice: Advice; formula: FormulaContent }): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const { catalogue, edit } = useWizard();
  const { skinIndicatorId, baseline, severity } = advice;
  const productName = (id: number): string => nameOf(catalogue.products.get(id));
  const products = 'productIds' in advice ? format.list(advice.productIds.map(productName)) : '';
  const change = advice.kind === 'OFFER' && advice.change;
  return (
    <Flex as="li" wrap="wrap" align="center" columnGap="4" rowGap="2">
      <chakra.p flex="1 1 16rem">
        <b>{nameOf(catalogue.indicators.get(skinIndicatorId))}</b>:{' '}
        {t(`RATING_${baseline.severity}`)} → {t(`RATING_${severity}`)}.{' '}
        {t(`NEXT_FORMULA_${advice.kind}`, { products })}
      </chakra.p>
      {change && (
        <Button
          icon={ArrowLeftRight}
          onClick={({ currentTarget }) => {
            passFocusOn(currentTarget);
            // The offer was worked out for the formula on screen, which may be a frame behind.
            edit((latest) => (latest === formula ? change.formula : latest));
          }}
        >
          {change.removedId === undefined
            ? t('NEXT_FORMULA_ADD', { added: productName(change.addedId) })
            : t('NEXT_FORMULA_SWAP', {
                added: productName(change.addedId),
                removed: productName(change.removedId),
              })}
        </Button>
      )}
    </Flex>
  );
}

/** Why a formula that began at a follow-up keeps what it keeps, and what it might change. */
export function AdviceCard(props: { formula: FormulaContent; visitUuid: string }): ReactNode {
  const { formula, visitUuid } = props;
  const { t } = useLanguage();
  const { store } = useAccount();
  const { catalogue, client, outOfStockIds } = useWizard();
  const review = useLiveQuery(() => readReview(store, visitUuid), [store, visitUuid]);
  const isSameClient = review !== undefined && review.last.clientUuid === client?.uuid;
  const lines = useMemo(
    () => (isSameClient ? adviceOn(formula, { ...review, catalogue, outOfStockIds }) : []),
    [isSameClient, formula, review, catalogue, outOfStockIds],
  );
  if (!isSameClient) return null;
  return (
    <Card>
      <Section title={t('NEXT_FORMULA_TITLE')}>
        <Grid as="ul" aria-live="polite" gap="3" _empty={{ display: 'none' }}>
          {lines.map((advice) => (
            <AdviceLine key={advice.skinIndicatorId} advice={advice} formula={formula} />
          ))}
        </Grid>
        <chakra.p fontSize="sm" color="fg.muted">
          {t(lines.length > 0 ? 'NEXT_FORMULA_NO_CAUSE' : 'NEXT_FORMULA_NO_BASELINE')}
        </chakra.p>
      </Section>
    </Card>
  );
}
