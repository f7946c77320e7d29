import type { ReactNode } from 'react';
import { conditionOutlooks } from '@/core/domain/catalogue/effects';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { ingredientsBarringBases } from '@/core/domain/proposal/barred-bases';
import type { Proposal } from '@/core/domain/proposal/propose';
import { useLanguage } from '@/hooks/use-language';
import { WarningNote } from '@/ui/warning-note';
import { useWizard } from '../wizard-context';

interface ProposalNotesProps {
  formula: FormulaContent;
  proposal: Proposal;
  jarVolume: number;
}

/** Where a proposal falls short. A note goes once the consultant has filled its gap by hand. */
export function ProposalNotes({ formula, proposal, jarVolume }: ProposalNotesProps): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const { catalogue, client } = useWizard();
  const { products, indicators } = catalogue;
  const { baseProducts, activeProducts } = formula.specialMixedProducts;
  const { gaps, jar, base, cutShort } = proposal;

  const parts = [
    { kind: 'BASE', gap: gaps.base, lines: baseProducts },
    { kind: 'ACTIVE', gap: gaps.actives, lines: activeProducts },
    { kind: 'CLEANING', gap: gaps.cleanser, lines: formula.washProducts },
    { kind: 'CARE', gap: gaps.care, lines: formula.readyProducts },
  ] as const;
  const notes = parts.flatMap(({ kind, gap, lines }) =>
    gap && lines.length === 0 ? t(`PROPOSAL_GAP_${gap}`, { part: t(`KINDS_${kind}`) }) : [],
  );
  if (gaps.base === 'CLIENT_MUST_AVOID' && baseProducts.length === 0) {
    const names = ingredientsBarringBases(catalogue, formula.skinIndicatorWithPriorityDtos, client);
    if (names.length > 0) notes.unshift(t('PROPOSAL_NO_CREAM', { names: format.list(names) }));
  }
  const unaddressed = conditionOutlooks(formula, products)
    .filter(({ helper }) => !helper)
    .map(({ indicatorId }) => nameOf(indicators.get(indicatorId)));
  if (unaddressed.length > 0) {
    notes.push(t('PROPOSAL_UNADDRESSED', { conditions: format.list(unaddressed) }));
  }
  if (base && jar.maxVolumeSuggestion !== jarVolume) {
    notes.push(t('PROPOSAL_OTHER_JAR', { wanted: jarVolume, nearest: jar.maxVolumeSuggestion }));
  }
  if (cutShort) notes.push(t('PROPOSAL_CUT_SHORT'));

  return notes.map((note) => <WarningNote key={note}>{note}</WarningNote>);
}
