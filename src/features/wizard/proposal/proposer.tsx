import { createContext, use, useSyncExternalStore, type ReactNode } from 'react';
import type { Proposed } from '@/core/domain/formula/consultation';
import { productIdsOf, type FormulaContent } from '@/core/domain/formula/formula';
import type { Stage } from '@/core/domain/formula/stages';
import { jarOf } from '@/core/domain/jar/jar';
import { applyProposal } from '@/core/domain/proposal/apply-proposal';
import { propose } from '@/core/domain/proposal/propose';
import type { DraftEditor } from '@/device/db/draft-editor';
import { useLanguage } from '@/hooks/use-language';
import { useChangeAddress } from '../draft/address';
import { useLatest, useWizard } from '../wizard-context';

/** Proposals that follow each other without an edit are undone as one. */
export const PROPOSING = 'proposing';

interface Proposer {
  /** The last proposal, while its conditions and its client stand. */
  outcome: Proposed | undefined;
  /** Whether nothing has been edited since that proposal. */
  isUntouched: () => boolean;
  canPropose: boolean;
  leavesOutSuspects: boolean;
  propose: (jarVolume?: number) => void;
  pinnedIds: readonly number[];
  leftOutIds: readonly number[] | undefined;
  togglePin: (productId: number) => void;
}

const ProposerContext = createContext<Proposer | undefined>(undefined);

export function useProposer(): Proposer {
  const proposer = use(ProposerContext);
  if (!proposer) throw new Error('useProposer needs a ProposerProvider above it');
  return proposer;
}

interface ProposerProviderProps {
  editor: DraftEditor;
  formula: FormulaContent;
  stage: Stage;
  children: ReactNode;
}

export function ProposerProvider(props: ProposerProviderProps): ReactNode {
  const { editor, formula, stage, children } = props;
  const { nameOf, format } = useLanguage();
  const { catalogue, client, outOfStockIds, latest, edit } = useWizard();
  const changeAddress = useChangeAddress();
  const outcome = useSyncExternalStore(editor.subscribe, () => editor.get().draft.proposed);
  const pins = useSyncExternalStore(editor.subscribe, () => editor.get().draft.pinnedIds);
  const leftOutIds = useSyncExternalStore(editor.subscribe, () => editor.get().draft.leftOutIds);

  const hasConditions = useLatest((content) => content.skinIndicatorWithPriorityDtos.length > 0);
  const pinnedIn = (content: FormulaContent): number[] =>
    productIdsOf(content).filter((id) => pins?.includes(id));
  const pinnedIds = pinnedIn(formula);

  const proposer: Proposer = {
    outcome,
    pinnedIds,
    leftOutIds,
    leavesOutSuspects: leftOutIds !== undefined,
    isUntouched: () => editor.get().draft.steps?.undo.at(-1)?.group === PROPOSING,
    // A client whose cautions are unknown here gets no proposal, which would ignore them.
    canPropose: hasConditions && (formula.clientUuid === null || client !== undefined),
    propose(jarVolume = jarOf(latest(), catalogue.products).maxVolumeSuggestion) {
      const current = latest();
      const proposal = propose({
        catalogue,
        conditions: current.skinIndicatorWithPriorityDtos,
        jarVolume,
        client,
        outOfStockIds,
        pinnedIds: pinnedIn(current),
        leftOutIds,
        compareNames: (one, other) => format.compare(nameOf(one), nameOf(other)),
      });
      edit(applyProposal(proposal), { group: PROPOSING, proposed: { proposal, jarVolume } });
      changeAddress({ stage: 'FORMULA' }, { replace: stage === 'FORMULA' });
      // The explanation stands at the top of the summary.
      scrollTo({ top: 0 });
    },
    togglePin: (id) =>
      editor.pin(
        pinnedIds.includes(id) ? pinnedIds.filter((pin) => pin !== id) : [...pinnedIds, id],
      ),
  };
  return <ProposerContext value={proposer}>{children}</ProposerContext>;
}
