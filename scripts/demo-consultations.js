// Invented clients and their formulas. Entries go by their English names in the starter catalogue.
import { randomUUID } from 'node:crypto';

const DAY_MS = 24 * 60 * 60 * 1000;
const JAR = { volume: 50, baseSize: 44 };

const CLIENTS = [
  { name: 'Anna Example', cautions: ['Pregnancy'], notes: 'Prefers unscented products.' },
  { name: 'Marta Sample', cautions: [], notes: 'Cycles to work in all weathers.' },
];

/**
 * @typedef {Record<'base' | 'wash' | 'care' | 'comment', string> & {
 *   daysAgo: number, client?: string, conditions: string[], actives: Record<string, number>
 * }} Consultation
 */

/** @type {Consultation[]} */
const CONSULTATIONS = [
  {
    daysAgo: 42,
    client: 'Marta Sample',
    conditions: ['Dry skin', 'Damaged skin barrier'],
    base: 'Rich shea base',
    actives: { 'Ceramide complex': 2.5, 'Panthenol 40%': 2, Squalane: 1.5 },
    wash: 'Gentle cleansing milk',
    care: 'Overnight barrier balm',
    comment: 'Morning and evening, on slightly damp skin.',
  },
  {
    daysAgo: 9,
    client: 'Anna Example',
    conditions: ['Sensitive skin', 'Redness'],
    base: 'Soothing barrier base',
    actives: { 'Centella extract': 2, 'Ectoin 15%': 2, 'Panthenol 40%': 2 },
    wash: 'Micellar water',
    care: 'Mineral sunscreen SPF 30',
    comment: 'Try a little behind the ear first.',
  },
  {
    daysAgo: 3,
    conditions: ['Oily skin', 'Enlarged pores', 'Blackheads'],
    base: 'Oil-free gel base',
    actives: { 'Niacinamide 30%': 4, 'Zinc PCA 8%': 2 },
    wash: 'Clay cleansing paste',
    care: 'Pore-refining toner',
    comment: 'A thin layer in the evening.',
  },
  {
    daysAgo: 1,
    client: 'Marta Sample',
    conditions: ['Dark spots', 'Dull skin'],
    base: 'Antioxidant cream base',
    actives: { 'Stable vitamin C 25%': 4, 'Liquorice root extract': 1, 'Vitamin E 10%': 1 },
    wash: 'Brightening cleansing gel',
    care: 'Light sun fluid SPF 50',
    comment: 'In the morning, under the sun fluid.',
  },
];

/** @typedef {{ id: number, namePlaceholder?: string, nameKey?: string }} Entry */
/** @typedef {import('./running-server.js').Api} Api */
/** @typedef {(name: string) => number} IdOf */

/** @param {number} days */
const timeAgo = (days) => new Date(Date.now() - days * DAY_MS).toISOString();

/** @param {Api} api @returns {Promise<IdOf>} */
async function readIds({ json }) {
  /** @type {Record<string, Record<string, string>>} */
  const texts = await json('/public/api/translations');
  /** @type {Record<'products' | 'skinIndicators' | 'cautions', Entry[]>} */
  const { products, skinIndicators, cautions } = await json('/secured/api/dataForEvaluations');
  const entries = [...products, ...skinIndicators, ...cautions];
  return (name) => {
    const entry = entries.find(
      (each) => texts[each.namePlaceholder ?? each.nameKey ?? '']?.en_GB === name,
    );
    if (!entry) throw new Error(`The starter catalogue has no "${name}".`);
    return entry.id;
  };
}

/** @param {(typeof CLIENTS)[number]} client @param {IdOf} idOf */
function factsOf({ name, notes, cautions }, idOf) {
  const statedAt = timeAgo(60);
  return [
    ['name', name],
    ['notes', notes],
    ['consentDate', statedAt.slice(0, 10)],
    ...cautions.map((caution) => ['caution', idOf(caution)]),
  ].map(([field, value]) => ({ tag: randomUUID(), statedAt, field, value }));
}

/** @param {Consultation} consultation @param {IdOf} idOf */
function formulaOf({ daysAgo, conditions, base, actives, wash, care, comment }, idOf) {
  const activeProducts = Object.entries(actives).map(([name, volume]) => ({
    productId: idOf(name),
    volume,
  }));
  const baseVolume = activeProducts.reduce((left, { volume }) => left - volume, JAR.volume);
  return {
    uuid: randomUUID(),
    modifiedDate: timeAgo(daysAgo),
    skinIndicatorWithPriorityDtos: conditions.map((name, index) => ({
      skinIndicatorId: idOf(name),
      priority: index === 0 ? 'HIGH' : 'MEDIUM',
    })),
    washProducts: [{ productId: idOf(wash) }],
    readyProducts: [{ productId: idOf(care) }],
    jarBaseSize: JAR.baseSize,
    specialMixedProducts: {
      comment,
      baseProducts: [{ productId: idOf(base), volume: baseVolume }],
      activeProducts,
    },
  };
}

/** @param {Api} api */
export async function addConsultations(api) {
  const idOf = await readIds(api);
  const uuids = new Map(CLIENTS.map(({ name }) => [name, randomUUID()]));
  for (const client of CLIENTS) {
    const body = { uuid: uuids.get(client.name), facts: factsOf(client, idOf) };
    await api.json('/secured/api/clients', body);
  }
  for (const consultation of CONSULTATIONS) {
    const clientUuid = consultation.client && uuids.get(consultation.client);
    const body = { ...formulaOf(consultation, idOf), clientUuid };
    await api.json('/secured/api/skincareprogram', body);
  }
}
