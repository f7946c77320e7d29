import { Sparkles } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { passFocusOn } from '../frame/pass-focus-on';
import { useProposer } from './proposer';

interface ProposeButtonProps {
  jarVolume?: number;
  isMain?: boolean;
}

export function ProposeButton({ jarVolume, isMain }: ProposeButtonProps): ReactNode {
  const { t } = useLanguage();
  const { outcome, canPropose, propose } = useProposer();
  const press = (event: MouseEvent<HTMLElement>): void => {
    // A first proposal takes this button away.
    if (!outcome) passFocusOn(event.currentTarget);
    propose(jarVolume);
  };
  return (
    <Button
      variant={isMain ? 'primary' : 'secondary'}
      icon={Sparkles}
      px="3"
      disabled={!canPropose}
      onClick={press}
    >
      {t(outcome ? 'PROPOSAL_AGAIN' : 'PROPOSAL_PROPOSE')}
    </Button>
  );
}
