import { createContext, use, useSyncExternalStore } from 'react';
import type { Catalogue, Indicator, Product } from '@/core/domain/catalogue/catalogue';
import type { FormulaContent } from '@/core/domain/formula/formula';
import type { Stage } from '@/core/domain/formula/stages';
import type { SavedClient } from '@/device/db/clients';
import type { DraftEditor } from '@/device/db/draft-editor';
import type { Draft } from '@/device/db/rows';

/** What every part of the wizard needs. The formula is left out, so that a tap changes none of it. */
export interface WizardTools {
  catalogue: Catalogue;
  client: SavedClient | undefined;
  outOfStockIds: ReadonlySet<number>;
  /** Goes on at once if every warning is acknowledged, and otherwise after they have been. */
  whenAcknowledged: (goOn: () => void) => void;
  /** The formula after the last edit. The one in props may be a frame behind. */
  latest: () => FormulaContent;
  draft: () => Draft;
  subscribe: (onEdit: () => void) => () => void;
  edit: DraftEditor['edit'];
  /** Adds a product or takes it out, and asks first if it is one to avoid. */
  chooseProduct: (product: Product) => void;
  goTo: (stage: Stage) => void;
  showFacts: (entry: Product | Indicator) => void;
}

export const WizardContext = createContext<WizardTools | undefined>(undefined);

export function useWizard(): WizardTools {
  const tools = use(WizardContext);
  if (!tools) throw new Error('useWizard needs a WizardProvider above it');
  return tools;
}

/** A fact about the latest formula, for a control that must answer a tap in the next frame. */
export function useLatest<Fact extends string | number | boolean | undefined>(
  read: (formula: FormulaContent) => Fact,
): Fact {
  const { latest, subscribe } = useWizard();
  return useSyncExternalStore(subscribe, () => read(latest()));
}
