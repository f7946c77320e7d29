import { productsWithIds, type Catalogue } from '../catalogue/catalogue';
import type { Sensitivities } from '../catalogue/safety-data';
import { productIdsOf, withoutEmptyPortions, type FormulaContent } from '../formula/formula';
import { acknowledgedIn, unacknowledged } from './acknowledgements';
import { checkFormula, type Findings } from './check-formula';
import { formerIngredientWarnings } from './former-ingredients';
import { recallWarnings } from './recalled';
import { isAboutClient, type Warning } from './warning';

/** What is known at the moment of handing over. */
export interface Today {
  catalogue: Catalogue;
  /** The card of the client whom the goods name, if it is at hand. */
  client?: Sensitivities;
}

export interface Verdict extends Findings {
  /** The warnings that the formula or jar has no answer to. They stop a print until answered. */
  open: Warning[];
  /** The goods name a client whose card is not at hand, so only the recorded warnings are known. */
  isCardMissing: boolean;
}

/**
 * The one check before a sheet, a label or a jar is handed over. `goods` is a formula, or
 * `goodsIn(batch)`. Its `warnings` are all that hold today, answered or not.
 */
export function checkHandover(goods: FormulaContent, { catalogue, client }: Today): Verdict {
  const handed = withoutEmptyPortions(goods);
  const answered = acknowledgedIn(goods);
  const findings = checkFormula(handed, catalogue, client);
  const withdrawn = productsWithIds(productIdsOf(handed), catalogue.products)
    .filter(({ retired }) => retired)
    .map(({ id }): Warning => ({ kind: 'WITHDRAWN', productId: id }));
  const unchecked = client ? [] : answered.filter(isAboutClient);
  const recalled = recallWarnings(handed, catalogue);
  const former = formerIngredientWarnings(handed, catalogue, client);
  const warnings = [...recalled, ...unchecked, ...former, ...findings.warnings, ...withdrawn];
  return {
    ...findings,
    warnings,
    open: unacknowledged(warnings, answered),
    isCardMissing: goods.clientUuid !== null && !client,
  };
}
