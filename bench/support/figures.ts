export interface Figure {
  name: string;
  value: number;
  unit: 'ms' | '/s' | 'B' | 'kB' | 'MB';
  baseline?: number;
  /** Bounds the ratio where there is a baseline, and otherwise the value. */
  atMost?: number;
}

const WIDTHS = [46, 10, 10, 7, 18];

function printRow(cells: string[]) {
  const padded = cells.map((cell, column) =>
    column === 0 ? cell.padEnd(WIDTHS[0]) : cell.padStart(WIDTHS[column] ?? 0),
  );
  console.log(padded.join('  ').trimEnd());
}

const amount = (value: number, unit: string) =>
  `${value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 })} ${unit}`;

function judge({ value, unit, baseline, atMost }: Figure) {
  const judged = baseline === undefined ? value : value / baseline;
  const bound = (limit: number) => (baseline === undefined ? amount(limit, unit) : `${limit}x`);
  const verdict = (holds: boolean) => (holds ? 'holds' : 'MISSED');
  if (atMost !== undefined) return [`${bound(atMost)} or less`, verdict(judged <= atMost)];
  return [];
}

export function printHeadings() {
  printRow(['Figure', 'Measured', 'Baseline', 'Ratio', 'Target']);
}

export function printFigures(figures: Figure[]) {
  for (const figure of figures) {
    const { name, value, unit, baseline } = figure;
    const beside =
      baseline === undefined
        ? ['', '']
        : [amount(baseline, unit), `${(value / baseline).toFixed(2)}x`];
    printRow([name, amount(value, unit), ...beside, ...judge(figure)]);
  }
}
