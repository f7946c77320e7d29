const NEIGHBOURS = 3;

/** The first page, the last and the current one's neighbours, from 0. A null stands for a gap. */
export function pageNumbers(page: number, totalPages: number): (number | null)[] {
  const last = totalPages - 1;
  const from = Math.max(0, Math.min(page - NEIGHBOURS, last - 2 * NEIGHBOURS));
  const to = Math.min(last, from + 2 * NEIGHBOURS);
  const near = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const pages = [...new Set([0, ...near, last])];
  return pages.flatMap((number, index) =>
    number - (pages[index - 1] ?? number) > 1 ? [null, number] : [number],
  );
}
