import type { JarSize, Product } from '../catalogue/catalogue';
import type { Substance } from '../catalogue/safety-data';
import type { Condition, Portion } from '../formula/formula';
import { DEFAULT_JAR, similarJar } from '../jar/jar';
import { inConflict } from '../safety/mix';
import { fromTenths, sumVolumes, toTenths } from '../volume';
import { less, limitsOf, type JarLimits } from './allowance';
import { narrowed, type Gap, type Shortlist } from './candidates';
import { chooseActives } from './choose-actives';
import { coverageOf } from './coverage';
import { shareRoom } from './share-room';

interface CreamRequest {
  bases: Shortlist;
  actives: Shortlist;
  pinnedBase: Product | undefined;
  pinnedActives: readonly Product[];
  conditions: readonly Condition[];
  substances: readonly Substance[];
  jarVolume: number;
  budget: number;
}

export interface ProposedCream {
  /** The base's size that is nearest to the one asked for. */
  jar: JarSize;
  base: Portion | undefined;
  /** Largest dose first. */
  actives: Portion[];
  coverage: number;
  /** The search ran out of its budget, so a better set of actives may exist. */
  cutShort: boolean;
  gaps: { base: Gap | undefined; actives: Gap | undefined };
}

function jarFor(base: Product | undefined, request: CreamRequest): [JarSize, JarLimits] {
  const wanted = { ...DEFAULT_JAR, maxVolumeSuggestion: request.jarVolume };
  const jar = base ? similarJar(base, wanted) : DEFAULT_JAR;
  return [jar, limitsOf(jar, base, request.substances)];
}

/** Whether a base is within the limits itself, and can carry the pinned actives. */
function carriesPins(base: Product, request: CreamRequest): boolean {
  const { pinnedActives } = request;
  const isSpent = (carrier: Product | undefined): boolean[] => {
    const { allowance, costOf } = limitsOf(jarFor(base, request)[0], carrier, request.substances);
    const [, ...substancesLeft] = pinnedActives.map(costOf).reduce(less, allowance);
    return substancesLeft.map((amount) => amount < 0);
  };
  // A limit that the pinned actives break in any base is no reason to refuse this one.
  const spentAnyway = isSpent(undefined);
  return (
    !pinnedActives.some((active) => inConflict(active, base)) &&
    isSpent(base).every((spent, index) => !spent || spentAnyway[index])
  );
}

export function proposeCream(request: CreamRequest): ProposedCream {
  const { pinnedBase, pinnedActives: pinned, conditions, budget } = request;
  const bases = pinnedBase
    ? { products: [pinnedBase] }
    : narrowed(request.bases, 'BREAKS_LIMITS', (base) => carriesPins(base, request));
  const [base] = bases.products;
  const [jar, limits] = jarFor(base, request);

  const candidates = request.actives.products;
  const { added, cutShort } = base
    ? chooseActives({ candidates, pinned, base, conditions, limits, budget })
    : { added: [], cutShort: false };
  const chosen = [...pinned, ...added];
  const actives = shareRoom(chosen, conditions, limits).map(({ product, steps }) => ({
    productId: product.id,
    volume: fromTenths(steps * toTenths(jar.increment)),
  }));
  const tenthsLeft = toTenths(jar.maxVolumeSuggestion) - toTenths(sumVolumes(actives));
  const whyNoActives = base ? (request.actives.gap ?? 'BREAKS_LIMITS') : 'NO_BASE';

  return {
    jar,
    base: base && { productId: base.id, volume: fromTenths(Math.max(0, tenthsLeft)) },
    actives,
    coverage: coverageOf(chosen, conditions),
    cutShort,
    gaps: { base: bases.gap, actives: chosen.length > 0 ? undefined : whyNoActives },
  };
}
