import { Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import type { Warning } from '@/core/domain/safety/warning';
import { useFindings } from './findings-context';
import { WarningNotes } from './warning-notes';

/** Until a base is chosen every active would read as an overdose, so the jar leaves doses out. */
export function useJarWarnings(formula: FormulaContent): Warning[] {
  const hasBase = formula.specialMixedProducts.baseProducts.length > 0;
  return useFindings().warnings.filter((warning) => hasBase || !('limitPercent' in warning));
}

export function JarWarnings({ formula }: { formula: FormulaContent }): ReactNode {
  const warnings = useJarWarnings(formula);
  return (
    <Grid
      aria-live="polite"
      gap="1.5"
      w="full"
      p="2.5"
      rounded="md"
      bg="danger.subtle"
      _empty={{ srOnly: true }}
    >
      <WarningNotes warnings={warnings} />
    </Grid>
  );
}
