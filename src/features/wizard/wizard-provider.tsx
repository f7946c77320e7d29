import { useMemo, useState, type ReactNode } from 'react';
import type { Indicator, Product } from '@/core/domain/catalogue/catalogue';
import { isBadProduct, rankingScore } from '@/core/domain/catalogue/scoring';
import { MAX_LINES, productIdsOf, type FormulaContent } from '@/core/domain/formula/formula';
import { toggleProduct } from '@/core/domain/formula/formula-edits';
import { needsAcknowledging, resolveStage, type Stage } from '@/core/domain/formula/stages';
import { checkFormula } from '@/core/domain/safety/check-formula';
import { suitabilityOf } from '@/core/domain/safety/suitability';
import type { SavedClient } from '@/device/db/clients';
import type { DraftEditor } from '@/device/db/draft-editor';
import { useOutOfStockIds } from '@/entities/shelf/use-out-of-stock';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { notify } from '@/ui/notify';
import { AvoidDialog } from './choosing/avoid-dialog';
import { useChangeAddress } from './draft/address';
import { FactsDialog } from './frame/facts-dialog';
import { ProposerProvider } from './proposal/proposer';
import { FindingsContext } from './safety/findings-context';
import { useGate } from './safety/use-gate';
import { WizardContext, type WizardTools } from './wizard-context';

interface WizardProviderProps {
  editor: DraftEditor;
  formula: FormulaContent;
  stage: Stage;
  client: SavedClient | undefined;
  children: ReactNode;
}

export function WizardProvider(props: WizardProviderProps): ReactNode {
  const { editor, formula, stage, client, children } = props;
  const { t } = useLanguage();
  const catalogue = useCatalogue();
  const outOfStockIds = useOutOfStockIds();
  const changeAddress = useChangeAddress();
  const { whenAcknowledged, dialog: gateDialog } = useGate(editor, catalogue, client);
  const [facts, setFacts] = useState<Product | Indicator>();
  const [doubtful, setDoubtful] = useState<Product>();
  const findings = useMemo(
    () => checkFormula(formula, catalogue, client),
    [formula, catalogue, client],
  );

  const tools = useMemo((): WizardTools => {
    const latest = (): FormulaContent => editor.get().draft.content;
    const holds = (product: Product): boolean => productIdsOf(latest()).includes(product.id);
    const isToAvoid = (product: Product): boolean =>
      suitabilityOf(product, client, catalogue.synonyms).verdict === 'AVOID' ||
      isBadProduct(rankingScore(product, latest().skinIndicatorWithPriorityDtos));

    return {
      catalogue,
      client,
      outOfStockIds,
      whenAcknowledged,
      latest,
      draft: () => editor.get().draft,
      subscribe: editor.subscribe,
      edit: editor.edit,
      showFacts: setFacts,
      goTo(next) {
        const go = (): void => changeAddress({ stage: resolveStage(next, latest()) });
        if (needsAcknowledging(stage, next)) whenAcknowledged(go);
        else go();
      },
      chooseProduct(product) {
        const isAdding = !holds(product);
        if (isAdding && isToAvoid(product)) {
          setDoubtful(product);
          return;
        }
        editor.edit(toggleProduct(product, catalogue.products));
        if (isAdding && !holds(product)) {
          notify({ type: 'ERROR', message: t('WIZARD_LIST_FULL', { max: MAX_LINES }) });
        }
      },
    };
  }, [editor, catalogue, client, outOfStockIds, stage, whenAcknowledged, changeAddress, t]);

  return (
    <WizardContext value={tools}>
      <FindingsContext value={findings}>
        <ProposerProvider {...{ editor, formula, stage }}>{children}</ProposerProvider>
      </FindingsContext>
      {gateDialog}
      {facts && <FactsDialog first={facts} onClose={() => setFacts(undefined)} />}
      {doubtful && (
        <AvoidDialog
          product={doubtful}
          conditions={formula.skinIndicatorWithPriorityDtos}
          onClose={() => setDoubtful(undefined)}
        />
      )}
    </WizardContext>
  );
}
