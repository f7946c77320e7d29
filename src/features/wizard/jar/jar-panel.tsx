import { chakra } from '@chakra-ui/react';
import { memo, type ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { useLanguage } from '@/hooks/use-language';
import { ConditionBars, MixBars } from './formula-effects';
import { JarContents } from './jar-contents';

const Panel = chakra('aside', {
  base: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: '3',
    p: '4',
    bg: 'bg.surface',
    borderWidth: '1px',
    borderRadius: 'lg',
    md: {
      position: 'sticky',
      top: '4',
      maxH: 'calc(100dvh - 7.5rem)',
      overflowY: 'auto',
      scrollbarWidth: 'thin',
    },
  },
});

export function JarFacts({ formula }: { formula: FormulaContent }): ReactNode {
  return (
    <>
      <JarContents formula={formula} />
      <ConditionBars formula={formula} />
      <MixBars formula={formula} />
    </>
  );
}

/** Stays in sight beside the stage. On a phone it follows it, and the action bar has a small jar. */
export const JarPanel = memo(function JarPanel({
  formula,
}: {
  formula: FormulaContent;
}): ReactNode {
  const { t } = useLanguage();
  return (
    // It scrolls by itself, so a keyboard must be able to reach it.
    <Panel aria-label={t('WIZARD_JAR')} tabIndex={0}>
      <JarFacts formula={formula} />
    </Panel>
  );
});
