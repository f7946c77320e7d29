import type { Catalogue, JarSize } from '@/core/domain/catalogue/catalogue';
import type { Sensitivities } from '@/core/domain/catalogue/safety-data';
import type { FormulaContent, Portion } from '@/core/domain/formula/formula';
import { jarOf, jarSizesOf } from '@/core/domain/jar/jar';
import { scaleFormula } from '@/core/domain/jar/scale';
import { acknowledgedIn, stillAcknowledged } from '@/core/domain/safety/acknowledgements';
import type { Findings } from '@/core/domain/safety/check-formula';
import { checkHandover } from '@/core/domain/safety/check-handover';
import { identityOf, type Warning } from '@/core/domain/safety/warning';
import { MAX_LINE_ML } from '@/core/domain/volume';

export interface Step extends Portion {
  role: 'BASE' | 'ACTIVE';
  /** It holds the volume, so that a tick never passes to another dose. */
  key: string;
}

export interface Refusal {
  reason: 'RETIRED' | 'TOO_LITTLE' | 'TOO_MUCH';
  productIds: number[];
}

/** What goes into one jar today. */
export interface Plan {
  /** The whole formula, with its cream scaled to the jar. */
  formula: FormulaContent;
  jar: JarSize;
  jars: readonly JarSize[];
  isScaled: boolean;
  steps: Step[];
  /** With any of these, the jar is not to be mixed. */
  refusals: Refusal[];
  findings: Findings;
  /** All of its warnings that an acknowledgement can answer. */
  answerable: Warning[];
  /** The warnings that the saved formula does not acknowledge. */
  newWarnings: Warning[];
}

interface Bench {
  catalogue: Catalogue;
  client?: Sensitivities;
  /** The `baseSize` of the jar to fill, if it is not the formula's own. */
  jarBaseSize?: number;
}

function stepsOf({ specialMixedProducts: cream }: FormulaContent): Step[] {
  const inRole = (role: Step['role'], portions: Portion[]): Step[] =>
    portions.map((portion, index) => ({
      ...portion,
      role,
      key: [role, index, portion.productId, portion.volume].join(':'),
    }));
  const steps = [...inRole('BASE', cream.baseProducts), ...inRole('ACTIVE', cream.activeProducts)];
  return steps.filter(({ volume }) => volume > 0);
}

export function planMixing(saved: FormulaContent, bench: Bench): Plan {
  const { catalogue, client, jarBaseSize } = bench;
  const { products } = catalogue;
  const [base] = saved.specialMixedProducts.baseProducts;
  const jars = jarSizesOf(base && products.get(base.productId));
  const ownJar = jarOf(saved, products);
  const jar = jars.find(({ baseSize }) => baseSize === jarBaseSize) ?? ownJar;

  const { formula, vanishedIds } = scaleFormula(saved, { jar, catalogue, client });
  const findings = checkHandover(formula, bench);
  // Rounding may lift the base's share a little, which does not reopen what the formula has answered.
  const asSaved = checkHandover(saved, bench);
  const answered = new Set(
    stillAcknowledged(asSaved.warnings, acknowledgedIn(saved)).map(identityOf),
  );
  const steps = stepsOf(formula);
  const idsWhere = (test: (step: Step) => boolean): number[] =>
    steps.filter(test).map(({ productId }) => productId);
  // The checklist refuses these, so there is nothing to answer.
  const isRecalledStep = (warning: Warning): boolean =>
    warning.kind === 'RECALLED' && steps.some(({ productId }) => productId === warning.productId);
  const refusals: Refusal[] = [
    {
      reason: 'RETIRED',
      // Nothing can be said for a product that the catalogue no longer knows.
      productIds: idsWhere(({ productId }) => products.get(productId)?.retired ?? true),
    },
    { reason: 'TOO_LITTLE', productIds: vanishedIds },
    { reason: 'TOO_MUCH', productIds: idsWhere(({ volume }) => volume > MAX_LINE_ML) },
  ];
  return {
    formula,
    jar,
    jars,
    isScaled: jar.baseSize !== ownJar.baseSize,
    steps,
    refusals: refusals.filter(({ productIds }) => productIds.length > 0),
    findings,
    answerable: findings.warnings.filter((warning) => !isRecalledStep(warning)),
    newWarnings: [
      // One answer in a formula must not pass every later refill.
      ...findings.warnings.filter(({ kind }) => kind === 'REACTION'),
      ...findings.open.filter(
        (warning) =>
          warning.kind !== 'REACTION' &&
          !isRecalledStep(warning) &&
          !answered.has(identityOf(warning)),
      ),
    ],
  };
}
