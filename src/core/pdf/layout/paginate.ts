import { heightOf, type Row } from './rows';

function unbreakableRuns(rows: readonly Row[]): Row[][] {
  const runs: Row[][] = [];
  let run: Row[] | undefined;
  for (const row of rows) {
    if (!run) runs.push((run = []));
    run.push(row);
    if (!row.keepWithNext) run = undefined;
  }
  return runs;
}

/** Distributes rows over pages. Rows kept together are split only if no page could hold them. */
export function paginate(rows: readonly Row[], pageHeight: number): Row[][] {
  let page: Row[] = [];
  let room = pageHeight;
  const pages = [page];
  const runs = unbreakableRuns(rows).flatMap((run) =>
    heightOf(run) > pageHeight ? run.map((row) => [row]) : [run],
  );

  for (const run of runs) {
    const height = heightOf(run);
    // A gap never opens a page.
    if (height > room && run.some((row) => row.draw)) {
      pages.push((page = []));
      room = pageHeight;
    }
    page.push(...run);
    room -= height;
  }
  return pages;
}
