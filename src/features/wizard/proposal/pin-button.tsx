import { Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { IconButton } from '@/ui/icon-button';
import { useWizard } from '../wizard-context';
import { useProposer } from './proposer';

const PRESSED = { '&[aria-pressed=true]': { color: 'accent', '& svg': { fill: 'currentColor' } } };

/** Keeps a product in the next proposal. */
export function PinButton({ productId }: { productId: number }): ReactNode {
  const { t, nameOf } = useLanguage();
  const product = useWizard().catalogue.products.get(productId);
  const { canPropose, pinnedIds, togglePin } = useProposer();
  if (!canPropose || !product || product.retired) return null;
  return (
    <IconButton
      icon={Pin}
      label={t('PROPOSAL_PIN', { name: nameOf(product) })}
      aria-pressed={pinnedIds.includes(productId)}
      color="fg.muted"
      rounded="full"
      outlineOffset="-2px"
      css={PRESSED}
      onClick={() => togglePin(productId)}
    />
  );
}
