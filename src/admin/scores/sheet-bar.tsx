import { Flex, chakra } from '@chakra-ui/react';
import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CrossTable } from '@/core/contract/scores';
import { useLanguage } from '@/hooks/use-language';
import { IconButton } from '@/ui/icon-button';
import { TextLink } from '@/ui/text-link';
import type { BookState } from './score-book';
import type { ScoreSheet } from './use-score-sheet';

interface SheetBarProps {
  table: CrossTable;
  sheet: ScoreSheet;
  state: BookState;
}

/** Undo and redo, the active cell's product and indicator in full, and whether all is saved. */
export function SheetBar({ table, sheet, state }: SheetBarProps): ReactNode {
  const { t } = useLanguage();
  const product = table.products[sheet.selection.active.row];
  const indicator = table.indicators[sheet.selection.active.column];
  const progress = state.isUnsaved ? 'SCORES_SAVING' : 'SCORES_SAVED';
  return (
    <Flex wrap="wrap" align="center" gap="1">
      <IconButton
        icon={Undo2}
        label={t('SCORES_UNDO')}
        aria-disabled={!state.canUndo}
        onClick={() => sheet.travel('undo')}
      />
      <IconButton
        icon={Redo2}
        label={t('SCORES_REDO')}
        aria-disabled={!state.canRedo}
        onClick={() => sheet.travel('redo')}
      />
      <Flex
        flex={{ base: '1 0 100%', sm: '1' }}
        order={{ base: 1, sm: 0 }}
        align="center"
        gap="1.5"
        minW={0}
        px={{ sm: '3' }}
      >
        {product && indicator && (
          <>
            <TextLink to="/admin/edit/products" search={{ id: `${product.id}` }} truncate>
              {product.name}
            </TextLink>
            ×
            <TextLink to="/admin/edit/indicators" search={{ id: `${indicator.id}` }} truncate>
              {indicator.name}
            </TextLink>
          </>
        )}
      </Flex>
      <chakra.output ms="auto" color="fg.muted">
        {t(state.failure ? 'ADMIN_UNSAVED' : progress)}
      </chakra.output>
    </Flex>
  );
}
