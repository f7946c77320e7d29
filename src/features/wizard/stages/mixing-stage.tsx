import { chakra } from '@chakra-ui/react';
import { Droplet, Plus, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { topUpWithBase } from '@/core/domain/formula/formula-edits';
import { fillOf } from '@/core/domain/jar/jar';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { WarningNote } from '@/ui/warning-note';
import { layersOf } from '../jar/layers';
import { TotalLine } from '../jar/total-line';
import { JarSizes } from '../mixing/jar-sizes';
import { PortionRows } from '../mixing/portion-rows';
import { Section } from '../section';
import { useLatest, useWizard } from '../wizard-context';

export function MixingStage({ formula }: { formula: FormulaContent }): ReactNode {
  const { t } = useLanguage();
  const { catalogue, edit, goTo } = useWizard();
  const { bases, actives } = layersOf(formula);
  const hasRoom = useLatest((latest) => fillOf(latest, catalogue.products).room > 0);
  const toSuggestions = (label: string, icon?: LucideIcon): ReactNode => (
    <Button variant="quiet" icon={icon} my="-2" onClick={() => goTo('PERSONALIZED_SUGGESTIONS')}>
      {label}
    </Button>
  );

  return (
    <>
      <Section
        title={t('KIND_BASE')}
        action={toSuggestions(t(bases.length > 0 ? 'WIZARD_CHANGE_BASE' : 'WIZARD_PICK_BASE'))}
      >
        <Card display="grid" gap="3" p="4">
          {bases.length > 0 ? (
            <>
              <PortionRows formula={formula} layers={bases} />
              <JarSizes formula={formula} />
            </>
          ) : (
            <WarningNote>{t('WIZARD_NO_BASE')}</WarningNote>
          )}
        </Card>
      </Section>
      <Section title={t('KINDS_ACTIVE')} action={toSuggestions(t('WIZARD_ADD_ACTIVES'), Plus)}>
        <Card p="4">
          {actives.length > 0 ? (
            <PortionRows formula={formula} layers={actives} />
          ) : (
            <chakra.p color="fg.muted">{t('WIZARD_NO_ACTIVES')}</chakra.p>
          )}
        </Card>
      </Section>
      <chakra.div display="grid" gap="2" px="4">
        <TotalLine formula={formula} />
        {bases.length > 0 && (
          <Button
            icon={Droplet}
            justifySelf="end"
            disabled={!hasRoom}
            onClick={() => edit(topUpWithBase(catalogue.products))}
          >
            {t('WIZARD_TOP_UP')}
          </Button>
        )}
      </chakra.div>
    </>
  );
}
