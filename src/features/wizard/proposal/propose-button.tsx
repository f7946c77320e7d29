import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/i18n/context';
import { Button } from '@/ui/button';
import { useProposer } from './proposer';

export function ProposeButton({ jarVolume }: { jarVolume?: number }): ReactNode {
  const { t } = useLanguage();
  const { outcome, canPropose, propose } = useProposer();
  return (
    <Button icon={Sparkles} px="3" disabled={!canPropose} onClick={() => propose(jarVolume)}>
      {t(outcome ? 'PROPOSAL_AGAIN' : 'PROPOSAL_PROPOSE')}
    </Button>
  );
}
