import { Flex, Grid, chakra } from '@chakra-ui/react';
import { useMemo, useState, type ReactNode } from 'react';
import { inUse } from '@/core/domain/catalogue/catalogue';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { jarOf, jarSizesOf } from '@/core/domain/jar/jar';
import { useLanguage } from '@/hooks/use-language';
import { Card } from '@/ui/card';
import { SelectField } from '@/ui/select-field';
import { Section } from '../section';
import { useWizard } from '../wizard-context';
import { ProposalNotes } from './proposal-notes';
import { ProposeButton } from './propose-button';
import { useProposer } from './proposer';

/** The volumes of the jars that any base comes in, and the current one. */
function useJarVolumes(current: number): number[] {
  const { products } = useWizard().catalogue;
  return useMemo(() => {
    const jars = inUse(products).flatMap((base) => (base.kind === 'BASE' ? jarSizesOf(base) : []));
    const volumes = new Set([current, ...jars.map((jar) => jar.maxVolumeSuggestion)]);
    return [...volumes].sort((one, other) => one - other);
  }, [products, current]);
}

/** Offers a proposal or, after one, explains it. */
export function ProposalCard({ formula }: { formula: FormulaContent }): ReactNode {
  const { t } = useLanguage();
  const { products } = useWizard().catalogue;
  const { outcome, canPropose, propose, isUntouched, leavesOutSuspects } = useProposer();
  const [wanted, setWanted] = useState<number>();
  const jarVolume = wanted ?? jarOf(formula, products).maxVolumeSuggestion;
  const volumes = useJarVolumes(jarVolume);
  if (!canPropose) return null;

  const changeJar = (volume: number): void => {
    setWanted(volume);
    // Only an unedited proposal is replaced automatically.
    if (outcome && isUntouched()) propose(volume);
  };

  return (
    <Card bg="accent.subtle" borderColor="transparent">
      <Section title={t('PROPOSAL_TITLE')}>
        <Grid aria-live="polite" gap="1.5">
          <chakra.p fontSize="sm">{t(outcome ? 'PROPOSAL_MADE' : 'PROPOSAL_OFFER')}</chakra.p>
          {leavesOutSuspects && <chakra.p fontSize="sm">{t('SUSPECTS_LEFT_OUT')}</chakra.p>}
          {outcome && (
            <ProposalNotes
              formula={formula}
              proposal={outcome.proposal}
              jarVolume={outcome.jarVolume}
            />
          )}
        </Grid>
        <Flex wrap="wrap" gap="2">
          <SelectField
            hideLabel
            label={t('WIZARD_JAR_SIZE')}
            value={jarVolume}
            onChange={(event) => changeJar(Number(event.target.value))}
          >
            {volumes.map((volume) => (
              <option key={volume} value={volume}>
                {t('WIZARD_JAR_OF', { volume })}
              </option>
            ))}
          </SelectField>
          <ProposeButton jarVolume={jarVolume} />
        </Flex>
      </Section>
    </Card>
  );
}
