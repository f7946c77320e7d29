/* oxlint-disable jsx-a11y/prefer-tag-over-role -- a table's cells cannot be placed one by one */
/* oxlint-disable react/incompatible-library -- the build does not use the React Compiler */
import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useId,
  useImperativeHandle,
  useRef,
  useState,
  type CSSProperties,
  type HTMLAttributes,
  type KeyboardEvent,
  type ReactNode,
  type Ref,
} from 'react';
import { MatrixFrame } from './matrix-frame';
import { clampPosition, positionAfter, type Position } from './matrix-keys';
import { useWindowWidth } from './use-window-width';

export interface Cell<Row, Column> {
  row: Row;
  column: Column;
  position: Position;
}

export interface MatrixHandle {
  /** Makes a cell the active one, scrolls to it and gives the matrix the focus. */
  moveTo: (position: Position) => void;
}

/** In pixels. */
const DEFAULT_SIZES = { rowHeight: 36, columnWidth: 120, headerHeight: 52, rowHeaderWidth: 340 };
/** The row headers never scroll away, so they must leave room for cells in any window. */
const ROW_HEADER_SHARE = 0.45;

interface MatrixProps<Row, Column> {
  ref?: Ref<MatrixHandle>;
  label: string;
  rows: readonly Row[];
  columns: readonly Column[];
  sizes?: Partial<typeof DEFAULT_SIZES>;
  maxHeight?: string;
  corner: ReactNode;
  rowHeader: (row: Row) => ReactNode;
  columnHeader: (column: Column) => ReactNode;
  /** The cell's attributes and children. Keep them plain: a screen holds a thousand. */
  cell: (cell: Cell<Row, Column>, isActive: boolean) => HTMLAttributes<HTMLDivElement>;
  /** Sees each key first, with the active cell, and claims it by `preventDefault`. */
  onKeyDown?: (event: KeyboardEvent, cell: Cell<Row, Column>) => void;
}

/** A grid with sticky headers and a spreadsheet's keys, which renders only the cells in view. */
export function Matrix<Row, Column>({ ref, ...props }: MatrixProps<Row, Column>): ReactNode {
  const { rows, columns, maxHeight = 'max(20rem, 100dvh - 19rem)' } = props;
  const sizes = { ...DEFAULT_SIZES, ...props.sizes };
  const rowHeaderWidth = Math.min(sizes.rowHeaderWidth, useWindowWidth() * ROW_HEADER_SHARE);
  const frame = useRef<HTMLDivElement>(null);
  const activeId = useId();
  const [chosen, setChosen] = useState<Position>({ row: 0, column: 0 });
  const last = { row: rows.length - 1, column: columns.length - 1 };
  const active = clampPosition(chosen, last);

  const down = useVirtualizer({
    count: rows.length,
    getScrollElement: () => frame.current,
    estimateSize: () => sizes.rowHeight,
    paddingStart: sizes.headerHeight,
    scrollPaddingStart: sizes.headerHeight,
    overscan: 4,
  });
  const across = useVirtualizer({
    horizontal: true,
    count: columns.length,
    getScrollElement: () => frame.current,
    estimateSize: () => sizes.columnWidth,
    paddingStart: rowHeaderWidth,
    scrollPaddingStart: rowHeaderWidth,
    overscan: 2,
  });

  const moveTo = (target: Position): void => {
    const position = clampPosition(target, last);
    setChosen(position);
    down.scrollToIndex(position.row);
    across.scrollToIndex(position.column);
    frame.current?.focus({ preventScroll: true });
  };
  useImperativeHandle(ref, () => ({ moveTo }));

  const cellAt = (position: Position): Cell<Row, Column> => ({
    row: rows[position.row] as Row,
    column: columns[position.column] as Column,
    position,
  });
  const press = (event: KeyboardEvent): void => {
    const inHeader = event.target instanceof Element && event.target.closest('[role$=header]');
    if (inHeader || rows.length === 0 || columns.length === 0) return;
    props.onKeyDown?.(event, cellAt(active));
    const target = event.defaultPrevented ? undefined : positionAfter(event, active, last);
    if (!target) return;
    event.preventDefault();
    moveTo(target);
  };

  const shownRows = down.getVirtualItems();
  const shownColumns = across.getVirtualItems();
  const isActiveShown =
    shownRows.some(({ index }) => index === active.row) &&
    shownColumns.some(({ index }) => index === active.column);

  // The first one's margin stands for the columns that have scrolled out of view.
  const boxOf = (column: number): CSSProperties => ({
    width: sizes.columnWidth,
    marginLeft: column === shownColumns[0]?.index ? column * sizes.columnWidth : undefined,
  });

  const renderCells = (row: number): ReactNode =>
    shownColumns.map(({ index: column }) => {
      const isActive = row === active.row && column === active.column;
      const { style, ...attributes } = props.cell(cellAt({ row, column }), isActive);
      return (
        <div
          key={column}
          role="gridcell"
          id={isActive ? activeId : undefined}
          aria-colindex={column + 2}
          aria-selected={isActive}
          style={{ ...style, ...boxOf(column) }}
          onPointerDown={() => setChosen({ row, column })}
          {...attributes}
        />
      );
    });

  return (
    <MatrixFrame
      ref={frame}
      role="grid"
      tabIndex={0}
      aria-label={props.label}
      aria-rowcount={rows.length + 1}
      aria-colcount={columns.length + 1}
      aria-activedescendant={isActiveShown ? activeId : undefined}
      onKeyDown={press}
      style={{ maxHeight }}
    >
      <div
        role="rowgroup"
        style={{ position: 'relative', width: across.getTotalSize(), height: down.getTotalSize() }}
      >
        <div role="row" aria-rowindex={1} style={{ height: sizes.headerHeight }}>
          <div role="columnheader" aria-colindex={1} style={{ width: rowHeaderWidth }}>
            {props.corner}
          </div>
          {shownColumns.map(({ index }) => (
            <div
              key={index}
              role="columnheader"
              aria-colindex={index + 2}
              data-current={index === active.column}
              style={boxOf(index)}
            >
              {props.columnHeader(columns[index] as Column)}
            </div>
          ))}
        </div>
        {shownRows.map(({ index, start, size }) => (
          <div
            key={index}
            role="row"
            aria-rowindex={index + 2}
            style={{ top: start, height: size }}
          >
            <div
              role="rowheader"
              aria-colindex={1}
              data-current={index === active.row}
              style={{ width: rowHeaderWidth }}
            >
              {props.rowHeader(rows[index] as Row)}
            </div>
            {renderCells(index)}
          </div>
        ))}
      </div>
    </MatrixFrame>
  );
}
