import { Box, chakra } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { previousStage, type Stage } from '@/core/domain/formula/stages';
import { ClientNotesButton } from '@/entities/client/client-notes-button';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { JarButton } from '../jar/jar-button';
import { useLatest, useWizard } from '../wizard-context';
import { ChosenStrip } from './chosen-strip';

/** The page fades out behind the bar, so that nothing peeps out below it. */
const Dock = chakra('div', {
  base: {
    position: 'sticky',
    bottom: 0,
    zIndex: 'sticky',
    mx: '-2',
    px: { md: '2' },
    pt: '3',
    pb: 'max({spacing.2}, env(safe-area-inset-bottom))',
    background: 'linear-gradient(transparent, {colors.bg} 1.5rem)',
  },
});

const Bar = chakra('div', {
  base: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    justifyContent: 'flex-end',
    gap: '2',
    p: { base: '2', md: '2.5' },
    bg: 'bg.surface',
    borderWidth: '1px',
    borderRadius: 'lg',
    boxShadow: 'raised',
  },
});

interface ActionBarProps {
  stage: Stage;
  formula: FormulaContent;
  /** Stays in sight, however far the page is scrolled. */
  warning: ReactNode;
  /** The ways forward. */
  children: ReactNode;
}

/** Keeps back and next under a thumb, with what has been chosen between them. */
export function ActionBar({ stage, formula, warning, children }: ActionBarProps): ReactNode {
  const { t } = useLanguage();
  const { goTo, client } = useWizard();
  const previous = useLatest((latest) => previousStage(stage, latest));
  return (
    <Dock>
      <Bar>
        {warning && (
          <Box w="full" order={-2}>
            {warning}
          </Box>
        )}
        {previous && (
          <Button icon={ArrowLeft} me="auto" smDown={{ px: '0' }} onClick={() => goTo(previous)}>
            <chakra.span smDown={{ srOnly: true }}>{t('ACTION_BACK')}</chakra.span>
          </Button>
        )}
        <ChosenStrip stage={stage} formula={formula} />
        {client && <ClientNotesButton client={client} />}
        {stage !== 'CONDITIONS' && stage !== 'FORMULA' && <JarButton formula={formula} />}
        {children}
      </Bar>
    </Dock>
  );
}
