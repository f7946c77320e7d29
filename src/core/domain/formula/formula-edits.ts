import type { Catalogue, JarSize, Product } from '../catalogue/catalogue';
import { fillOf, jarOf, similarJar } from '../jar/jar';
import { withAcknowledged } from '../safety/acknowledgements';
import type { Warning } from '../safety/warning';
import { withoutUnstorable } from '../values';
import { stepVolume } from '../volume';
import {
  hasSameContent,
  MAX_LINES,
  productIdsOf,
  type Condition,
  type FormulaContent,
  type Portion,
  type Priority,
} from './formula';

/** An edit keeps the identity of the lists that it leaves alone, so screens can skip them. */
export type FormulaEdit = (formula: FormulaContent) => FormulaContent;

type Cream = FormulaContent['specialMixedProducts'];

function withCream(formula: FormulaContent, change: Partial<Cream>): FormulaContent {
  return { ...formula, specialMixedProducts: { ...formula.specialMixedProducts, ...change } };
}

/** A full list takes no more, since the formula could then not be saved. */
function appended<Line>(lines: Line[], line: Line): Line[] {
  return lines.length < MAX_LINES ? [...lines, line] : lines;
}

export function toggleCondition(skinIndicatorId: number): FormulaEdit {
  return (formula) => {
    const chosen = formula.skinIndicatorWithPriorityDtos;
    if (chosen.some((condition) => condition.skinIndicatorId === skinIndicatorId)) {
      return removeCondition(skinIndicatorId)(formula);
    }
    const added = appended<Condition>(chosen, { skinIndicatorId, priority: 'MEDIUM' });
    return { ...formula, skinIndicatorWithPriorityDtos: added };
  };
}

export function removeCondition(skinIndicatorId: number): FormulaEdit {
  return (formula) => ({
    ...formula,
    skinIndicatorWithPriorityDtos: formula.skinIndicatorWithPriorityDtos.filter(
      (condition) => condition.skinIndicatorId !== skinIndicatorId,
    ),
  });
}

export function setPriority(skinIndicatorId: number, priority: Priority): FormulaEdit {
  return (formula) => ({
    ...formula,
    skinIndicatorWithPriorityDtos: formula.skinIndicatorWithPriorityDtos.map((condition) =>
      condition.skinIndicatorId === skinIndicatorId ? { ...condition, priority } : condition,
    ),
  });
}

/** Makes this the only base, at the volume that the jar is meant for. */
export function chooseBase(productId: number, { baseSize }: JarSize): FormulaEdit {
  return (formula) => ({
    ...withCream(formula, { baseProducts: [{ productId, volume: baseSize }] }),
    jarBaseSize: baseSize,
  });
}

export function removeProduct(productId: number): FormulaEdit {
  const holds = (line: Portion): boolean => line.productId === productId;
  const without = <Line extends Portion>(lines: Line[]): Line[] =>
    lines.some(holds) ? lines.filter((line) => !holds(line)) : lines;

  return (formula) => {
    const baseProducts = without(formula.specialMixedProducts.baseProducts);
    const activeProducts = without(formula.specialMixedProducts.activeProducts);
    return {
      ...withCream(formula, { baseProducts, activeProducts }),
      washProducts: without(formula.washProducts),
      readyProducts: without(formula.readyProducts),
      jarBaseSize: baseProducts.length > 0 ? formula.jarBaseSize : null,
    };
  };
}

function addProduct(formula: FormulaContent, product: Product, jar: JarSize): FormulaContent {
  const { washProducts, readyProducts, specialMixedProducts } = formula;
  const line = { productId: product.id, volume: 0, comment: '' };
  switch (product.kind) {
    case 'BASE':
      return chooseBase(product.id, similarJar(product, jar))(formula);
    case 'ACTIVE': {
      const portion = { productId: product.id, volume: jar.recommendedInput };
      const activeProducts = appended(specialMixedProducts.activeProducts, portion);
      return withCream(formula, { activeProducts });
    }
    case 'CLEANING':
      return { ...formula, washProducts: appended(washProducts, { ...line, mixtureRole: 'WASH' }) };
    case 'CARE':
    case 'COLOR':
      return {
        ...formula,
        readyProducts: appended(readyProducts, { ...line, mixtureRole: 'CARE' }),
      };
  }
}

/** Puts a product where its kind belongs, or takes it out again. A retired one only comes out. */
export function toggleProduct(product: Product, products: Catalogue['products']): FormulaEdit {
  return (formula) => {
    if (productIdsOf(formula).includes(product.id)) return removeProduct(product.id)(formula);
    return product.retired ? formula : addProduct(formula, product, jarOf(formula, products));
  };
}

export function setVolume(productId: number, volume: number): FormulaEdit {
  const update = (portions: Portion[]): Portion[] =>
    portions.map((portion) => (portion.productId === productId ? { productId, volume } : portion));
  return (formula) =>
    withCream(formula, {
      baseProducts: update(formula.specialMixedProducts.baseProducts),
      activeProducts: update(formula.specialMixedProducts.activeProducts),
    });
}

/** Gives the base whatever room is left in the jar. */
export function topUpWithBase(products: Catalogue['products']): FormulaEdit {
  return (formula) => {
    const [base] = formula.specialMixedProducts.baseProducts;
    const { room } = fillOf(formula, products);
    if (!base || room <= 0) return formula;
    const jarBaseSize = jarOf(formula, products).baseSize;
    return setVolume(base.productId, stepVolume(base.volume, room))({ ...formula, jarBaseSize });
  };
}

export type CommentedSection = 'cream' | 'wash' | 'ready';

export function setComment(section: CommentedSection, typed: string): FormulaEdit {
  const comment = withoutUnstorable(typed);
  return (formula) => {
    switch (section) {
      case 'cream':
        return withCream(formula, { comment });
      case 'wash':
        return { ...formula, washComment: comment };
      case 'ready':
        return { ...formula, readyComment: comment };
    }
  };
}

/** What was acknowledged for one client says nothing about another. */
export function setClient(clientUuid: string | null): FormulaEdit {
  return (formula) =>
    formula.clientUuid === clientUuid ? formula : withAcknowledged({ ...formula, clientUuid }, []);
}

/** Keeps exactly these warnings as acknowledged. If they already are, it is no edit. */
export function acknowledge(warnings: Warning[]): FormulaEdit {
  return (formula) => {
    const acknowledged = withAcknowledged(formula, warnings);
    return hasSameContent(formula, acknowledged) ? formula : acknowledged;
  };
}
