import { useRef, type CSSProperties, type HTMLAttributes, type ReactNode } from 'react';
import type { CrossTable } from '@/core/contract/scores';
import { useLanguage } from '@/hooks/use-language';
import { Matrix, type Cell } from '../kit/matrix';
import { IndicatorHeader, ProductHeader } from './headers';
import { ScoreGridFrame } from './score-grid-frame';
import { ScoreInput } from './score-input';
import { isSelected } from './selection';
import { pressKey } from './sheet-keys';
import { useClipboard } from './use-clipboard';
import type { ScoreSheet } from './use-score-sheet';

type GridCell = Cell<CrossTable['products'][number], CrossTable['indicators'][number]>;

const SIZES = {
  rowHeight: matchMedia('(pointer: fine)').matches ? 30 : 44,
  columnWidth: 46,
  headerHeight: 136,
  rowHeaderWidth: 300,
};

export function ScoreGrid({ table, sheet }: { table: CrossTable; sheet: ScoreSheet }): ReactNode {
  const { t } = useLanguage();
  const frame = useRef<HTMLDivElement>(null);
  useClipboard(frame, sheet);
  const { selection, draft } = sheet;

  const cell = (at: GridCell, isActive: boolean): HTMLAttributes<HTMLDivElement> => {
    const { row: product, column: indicator, position } = at;
    if (isActive && draft) {
      const label = t('SCORES_CELL', { product: product.name, indicator: indicator.name });
      return { children: <ScoreInput label={label} sheet={sheet} />, onPointerDown: undefined };
    }
    const score = sheet.scoreAt(position);
    const marks = {
      'data-sign': Math.sign(score),
      'data-in-range': !isActive && isSelected(selection, position),
    };
    return {
      ...marks,
      children: String(score).replace('-', '−'),
      style: { '--strength': Math.abs(score) } as CSSProperties,
      onPointerDown: undefined,
      onMouseDown: ({ shiftKey }) => {
        if (!sheet.commit()) sheet.setDraft(undefined);
        sheet.select(position, { extend: shiftKey });
      },
      onMouseEnter: ({ buttons }) => {
        if (buttons === 1 && !draft) sheet.select(position, { extend: true });
      },
      onDoubleClick: sheet.open,
      // A finger has no double click, so a tap on the active cell opens it.
      onPointerUp: ({ pointerType }) => isActive && pointerType === 'touch' && sheet.open(),
    };
  };

  return (
    <ScoreGridFrame ref={frame}>
      <Matrix
        ref={sheet.matrix}
        label={t('SCORES_TITLE')}
        rows={table.products}
        columns={table.indicators}
        sizes={SIZES}
        corner={t('SCORES_SIZE', {
          products: table.products.length,
          indicators: table.indicators.length,
        })}
        rowHeader={(product) => <ProductHeader product={product} />}
        columnHeader={(indicator) => <IndicatorHeader indicator={indicator} />}
        cell={cell}
        onKeyDown={(event) => pressKey(event, sheet)}
      />
    </ScoreGridFrame>
  );
}
