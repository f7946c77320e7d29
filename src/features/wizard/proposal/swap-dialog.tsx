import { Box, chakra } from '@chakra-ui/react';
import { useMemo, type ReactNode } from 'react';
import type { Product } from '@/core/domain/catalogue/catalogue';
import { reasonsFor } from '@/core/domain/catalogue/effects';
import { portionsOf, type FormulaContent } from '@/core/domain/formula/formula';
import { swapsFor, type Swap } from '@/core/domain/proposal/swap';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Lines } from '../product-line';
import { useWizard } from '../wizard-context';
import { useProposer } from './proposer';

interface SwapDialogProps {
  formula: FormulaContent;
  outgoing: Product;
  onClose: () => void;
}

export function SwapDialog({ formula, outgoing, onClose }: SwapDialogProps): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const { catalogue, client, outOfStockIds, edit } = useWizard();
  const { leftOutIds } = useProposer();
  const swaps = useMemo(
    () => swapsFor({ formula, outgoing, catalogue, client, outOfStockIds, leftOutIds }),
    [formula, outgoing, catalogue, client, outOfStockIds, leftOutIds],
  );

  function detailsOf({ product, formula: swapped }: Swap): string {
    const volume = portionsOf(swapped).find(({ productId }) => productId === product.id)?.volume;
    const { helps } = reasonsFor(product, formula.skinIndicatorWithPriorityDtos);
    const conditions = format.list(helps.map((id) => nameOf(catalogue.indicators.get(id))));
    const details = [
      volume && t('VOLUME_ML', { volume: format.volume(volume) }),
      conditions && t('WIZARD_HELPS', { conditions }),
    ];
    return details.filter(Boolean).join(' · ');
  }

  function take(swap: Swap): void {
    edit(() => swap.formula);
    onClose();
  }

  const action = t('SWAP_TAKE');
  return (
    <Dialog title={t('SWAP', { name: nameOf(outgoing) })} width="prose" onClose={onClose}>
      <chakra.p color="fg.muted">{t(swaps.length > 0 ? 'SWAP_HINT' : 'SWAP_NONE')}</chakra.p>
      <Lines>
        {swaps.map((swap, place) => (
          <li key={swap.product.id}>
            <Box flex="1 1 10rem" minW={0}>
              <chakra.p fontWeight="medium">{nameOf(swap.product)}</chakra.p>
              <chakra.p fontSize="sm" color="fg.muted">
                {detailsOf(swap)}
              </chakra.p>
            </Box>
            <Button
              variant={place === 0 ? 'primary' : undefined}
              aria-label={t('SHELF_ACTION_ON', { action, name: nameOf(swap.product) })}
              onClick={() => take(swap)}
            >
              {action}
            </Button>
          </li>
        ))}
      </Lines>
    </Dialog>
  );
}
