import { ArrowLeft } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Indicator, Product } from '@/core/domain/catalogue/catalogue';
import { EntryFacts } from '@/entities/product/entry-facts';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { useWizard } from '../wizard-context';

interface FactsDialogProps {
  first: Product | Indicator;
  onClose: () => void;
}

/** The knowledge pages' facts, over the wizard. A bar leads on, and "back" retraces the trail. */
export function FactsDialog({ first, onClose }: FactsDialogProps): ReactNode {
  const { t, nameOf } = useLanguage();
  const { catalogue } = useWizard();
  const [trail, setTrail] = useState<(Product | Indicator)[]>([]);
  const entry = trail.at(-1) ?? first;

  const content = useRef<HTMLDivElement>(null);
  useEffect(() => {
    content.current?.parentElement?.scrollTo(0, 0);
    content.current?.closest('dialog')?.querySelector('h2')?.focus();
  }, [entry]);

  const back = trail.length > 0 && (
    <Button icon={ArrowLeft} me="auto" onClick={() => setTrail(trail.slice(0, -1))}>
      {t('ACTION_BACK')}
    </Button>
  );
  return (
    <Dialog title={nameOf(entry)} width="prose" footer={back} onClose={onClose}>
      <div ref={content}>
        <EntryFacts
          entry={entry}
          catalogue={catalogue}
          onOpen={(next) => setTrail([...trail, next])}
        />
      </div>
    </Dialog>
  );
}
