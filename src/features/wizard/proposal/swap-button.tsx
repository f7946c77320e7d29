import { ArrowLeftRight } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { useLanguage } from '@/hooks/use-language';
import { IconButton } from '@/ui/icon-button';
import { useWizard } from '../wizard-context';
import { useProposer } from './proposer';

const SwapDialog = lazy(async () => ({ default: (await import('./swap-dialog')).SwapDialog }));

export function SwapButton({
  formula,
  productId,
}: {
  formula: FormulaContent;
  productId: number;
}): ReactNode {
  const { t, nameOf } = useLanguage();
  const product = useWizard().catalogue.products.get(productId);
  const { canPropose } = useProposer();
  const [isOpen, setOpen] = useState(false);
  if (!canPropose || !product) return null;
  return (
    <>
      <IconButton
        icon={ArrowLeftRight}
        label={t('SWAP', { name: nameOf(product) })}
        aria-haspopup="dialog"
        color="fg.muted"
        rounded="full"
        outlineOffset="-2px"
        onClick={() => setOpen(true)}
      />
      <Suspense>
        {isOpen && (
          <SwapDialog formula={formula} outgoing={product} onClose={() => setOpen(false)} />
        )}
      </Suspense>
    </>
  );
}
