import { TriangleAlert } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import type { FormulaContent } from '@/core/domain/formula/formula';
import { fillOf } from '@/core/domain/jar/jar';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { VisuallyHidden } from '@/ui/visually-hidden';
import { useJarWarnings } from '../safety/jar-warnings';
import { useWizard } from '../wizard-context';
import { JarDrawing } from './jar-drawing';
import { JarFacts } from './jar-panel';
import { layersOf } from './layers';

/** The live jar on a phone, where there is no room for it beside the products. */
export const JarButton = memo(function JarButton({
  formula,
}: {
  formula: FormulaContent;
}): ReactNode {
  const { t, format } = useLanguage();
  const { total, maximum, room } = fillOf(formula, useWizard().catalogue.products);
  const [isOpen, setOpen] = useState(false);
  const isWarned = useJarWarnings(formula).length > 0;
  const layers = layersOf(formula).all;
  if (layers.length === 0) return null;

  return (
    <>
      <Button
        variant="quiet"
        hideFrom="md"
        flex="1 1 0"
        justifyContent="start"
        textAlign="start"
        px="1"
        py="0"
        fontSize="sm"
        color={room === 0 && !isWarned ? 'accent' : 'danger'}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <JarDrawing layers={layers} maximum={maximum} width="2.5rem" />
        <VisuallyHidden>{t('WIZARD_JAR')}</VisuallyHidden>
        {t('WIZARD_FILL', { total: format.volume(total), maximum: format.volume(maximum) })}
        {isWarned && <TriangleAlert size={18} aria-label={t('SAFETY_WARNINGS')} />}
      </Button>
      {isOpen && (
        <Dialog title={t('WIZARD_JAR')} onClose={() => setOpen(false)}>
          <JarFacts formula={formula} />
        </Dialog>
      )}
    </>
  );
});
