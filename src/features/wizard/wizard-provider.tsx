import { useMemo, useState, type ReactNode } from 'react';
import type { Catalogue, Indicator, Product } from '@/domain/catalogue';
import { MAX_LINES, productIdsOf } from '@/domain/formula';
import { toggleProduct } from '@/domain/formula-edits';
import { isBadProduct, rankingScore } from '@/domain/scoring';
import { resolveStage } from '@/domain/stages';
import { useLanguage } from '@/i18n/context';
import type { DraftEditor } from '@/store/draft-editor';
import { notify } from '@/ui/notify';
import { AvoidDialog } from './choosing/avoid-dialog';
import { useChangeAddress } from './draft/address';
import { FactsDialog } from './frame/facts-dialog';
import { WizardContext, type WizardTools } from './wizard-context';

interface WizardProviderProps {
  editor: DraftEditor;
  catalogue: Catalogue;
  children: ReactNode;
}

export function WizardProvider({ editor, catalogue, children }: WizardProviderProps): ReactNode {
  const { t } = useLanguage();
  const changeAddress = useChangeAddress();
  const [facts, setFacts] = useState<Product | Indicator>();
  const [doubtful, setDoubtful] = useState<Product>();

  const tools = useMemo((): WizardTools => {
    const holds = (product: Product): boolean =>
      productIdsOf(editor.get().draft.content).includes(product.id);
    return {
      catalogue,
      edit: editor.edit,
      showFacts: setFacts,
      goTo: (stage) => changeAddress({ stage: resolveStage(stage, editor.get().draft.content) }),
      chooseProduct(product) {
        const conditions = editor.get().draft.content.skinIndicatorWithPriorityDtos;
        const isAdding = !holds(product);
        if (isAdding && isBadProduct(rankingScore(product, conditions))) {
          setDoubtful(product);
          return;
        }
        editor.edit(toggleProduct(product, catalogue.products));
        if (isAdding && !holds(product)) {
          notify({ type: 'ERROR', message: t('WIZARD_LIST_FULL', { max: MAX_LINES }) });
        }
      },
    };
  }, [editor, catalogue, changeAddress, t]);

  return (
    <WizardContext value={tools}>
      {children}
      {facts && <FactsDialog first={facts} onClose={() => setFacts(undefined)} />}
      {doubtful && (
        <AvoidDialog
          product={doubtful}
          conditions={editor.get().draft.content.skinIndicatorWithPriorityDtos}
          onClose={() => setDoubtful(undefined)}
        />
      )}
    </WizardContext>
  );
}
