import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { getOutline } from '@/core/contract/entries';
import { getRecalls } from '@/core/contract/recalls';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { Loaded } from '../kit/loaded';
import { useRead } from '../kit/use-endpoint';
import { useNaming } from '../kit/use-naming';
import { useUrlState } from '../kit/use-url-state';
import { RecallDialog } from './recall-dialog';
import { RecallSection } from './recall-section';

const NO_PRESET = { product: '', lot: '' };

export function RecallsPage(): ReactNode {
  const { t } = useLanguage();
  const recalls = useRead(getRecalls);
  const outline = useRead(getOutline, { query: useNaming() });
  const [preset, setPreset] = useUrlState(NO_PRESET);
  const [isAdding, setAdding] = useState(preset.product !== '');
  const productOf = (id: number) => outline.data?.products.find((each) => each.id === id);
  function close(): void {
    setAdding(false);
    setPreset(NO_PRESET);
  }

  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
      {t('RECALLS_NEW')}
    </Button>
  );
  return (
    <Page title={t('RECALLS_TITLE')} lead={t('RECALLS_LEAD')} actions={add}>
      <Loaded query={outline}>
        {({ products }) => (
          <>
            <Loaded query={recalls}>
              {(list) =>
                list.length === 0 ? (
                  <EmptyState title={t('RECALLS_EMPTY')} />
                ) : (
                  list.map((recall) => (
                    <RecallSection
                      key={recall.id}
                      recall={recall}
                      hasOther={list.some(
                        ({ id, productId, state }) =>
                          id !== recall.id &&
                          productId === recall.productId &&
                          state !== 'WITHDRAWN',
                      )}
                      product={productOf(recall.productId)?.name ?? `#${recall.productId}`}
                    />
                  ))
                )
              }
            </Loaded>
            {isAdding && (
              <RecallDialog
                products={products}
                preset={{ productId: productOf(Number(preset.product))?.id, lots: preset.lot }}
                onClose={close}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
