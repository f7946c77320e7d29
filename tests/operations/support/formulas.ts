import { getFormulaPage, type Formula } from '@/core/contract/formulas';
import type { createHttpClient } from '../../support/http-client';

export async function readOwnFormulas(client: ReturnType<typeof createHttpClient>) {
  const formulas: Formula[] = [];
  for (let pageNo = 0; ; pageNo++) {
    const page = await client.call(getFormulaPage, { query: { pageNo, pageSize: 200 } });
    formulas.push(...page.mixtures);
    if (pageNo + 1 >= page.totalPages) return formulas.sort((one, other) => one.id - other.id);
  }
}
