import { createContext, use, useState, type ReactNode } from 'react';
import { productIdsOf, type FormulaContent } from '@/core/domain/formula/formula';
import { restoreProducts } from '@/core/domain/formula/formula-edits';
import type { Stage } from '@/core/domain/formula/stages';
import { jarOf } from '@/core/domain/jar/jar';
import { applyProposal } from '@/core/domain/proposal/apply-proposal';
import { propose, type Proposal } from '@/core/domain/proposal/propose';
import { useLanguage } from '@/hooks/use-language';
import { useChangeAddress } from '../draft/address';
import { useLatest, useWizard } from '../wizard-context';

interface Outcome {
  proposal: Proposal;
  /** The size that was asked for. */
  jarVolume: number;
  /** Where undoing it leads. */
  before: { formula: FormulaContent; stage: Stage };
  after: FormulaContent;
}

interface Proposer {
  /** The last proposal, while its conditions and its client stand. */
  outcome: Outcome | undefined;
  canPropose: boolean;
  propose: (jarVolume?: number) => void;
  undo: () => void;
  pinnedIds: readonly number[];
  togglePin: (productId: number) => void;
}

const ProposerContext = createContext<Proposer | undefined>(undefined);

export function useProposer(): Proposer {
  const proposer = use(ProposerContext);
  if (!proposer) throw new Error('useProposer needs a ProposerProvider above it');
  return proposer;
}

const isSameCase = (one: FormulaContent, other: FormulaContent): boolean =>
  one.skinIndicatorWithPriorityDtos === other.skinIndicatorWithPriorityDtos &&
  one.clientUuid === other.clientUuid;

interface ProposerProviderProps {
  formula: FormulaContent;
  stage: Stage;
  children: ReactNode;
}

export function ProposerProvider({ formula, stage, children }: ProposerProviderProps): ReactNode {
  const { nameOf, format } = useLanguage();
  const { catalogue, client, latest, edit } = useWizard();
  const changeAddress = useChangeAddress();
  const [last, setLast] = useState<Outcome>();
  const [pins, setPins] = useState<number[]>([]);

  const hasConditions = useLatest((content) => content.skinIndicatorWithPriorityDtos.length > 0);
  const outcome = last && isSameCase(last.after, formula) ? last : undefined;
  const pinnedIn = (content: FormulaContent): number[] =>
    productIdsOf(content).filter((id) => pins.includes(id));
  const pinnedIds = pinnedIn(formula);
  const moveTo = (next: Stage): void => {
    changeAddress({ stage: next }, { replace: next === stage });
    // The explanation stands at the top of the summary.
    scrollTo({ top: 0 });
  };

  const proposer: Proposer = {
    outcome,
    pinnedIds,
    // A client whose cautions are unknown here gets no proposal, which would ignore them.
    canPropose: hasConditions && (formula.clientUuid === null || client !== undefined),
    propose(jarVolume = jarOf(latest(), catalogue.products).maxVolumeSuggestion) {
      const current = latest();
      const proposal = propose({
        catalogue,
        conditions: current.skinIndicatorWithPriorityDtos,
        jarVolume,
        client,
        pinnedIds: pinnedIn(current),
        compareNames: (one, other) => format.compare(nameOf(one), nameOf(other)),
      });
      const after = applyProposal(proposal)(current);
      // Proposals that follow each other without an edit are undone as one.
      const before = outcome?.after === current ? outcome.before : { formula: current, stage };
      edit(() => after);
      setLast({ proposal, jarVolume, before, after });
      moveTo('FORMULA');
    },
    undo() {
      if (!outcome) return;
      edit(restoreProducts(outcome.before.formula));
      setLast(undefined);
      moveTo(outcome.before.stage);
    },
    togglePin: (id) =>
      setPins(pinnedIds.includes(id) ? pinnedIds.filter((pin) => pin !== id) : [...pinnedIds, id]),
  };
  return <ProposerContext value={proposer}>{children}</ProposerContext>;
}
