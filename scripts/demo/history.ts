// A made-up year of a brand. One score is wrong and one lot is bad on purpose, so that both get flagged.
import type { Batch } from '@/core/contract/batches';
import { confirmRecalls, createRecall } from '@/core/contract/recalls';
import { monthsBefore } from '@/core/domain/insights/counted-jar';
import { addDays, type Day } from '@/core/domain/jar/shelf-life';
import { seededRandom } from '@/core/domain/proposal/rehearsal';
import type { Api } from '@/device/api/client';
import { daysAgo, openSalon, type Salon } from './salon';
import type { Brand } from './session';

export const SALONS = ['Aster', 'Birch', 'Clover', 'Dahlia', 'Elder', 'Fern', 'Gorse'].map(
  (name, index) => ({
    name: `Made-up Salon ${name}`,
    email: `made-up-${name.toLowerCase()}@example.com`,
    region: index < 3 ? 'Made-up North' : 'Made-up South',
    /** The last salon has gone quiet. */
    activeMonths: name === 'Gorse' ? 6 : 12,
  }),
);

const CREAMS = [
  {
    condition: 'Dry skin',
    bases: ['Rich shea base', 'Soothing barrier base'],
    actives: ['Ceramide complex', 'Squalane', 'Hyaluronic acid 2%', 'Aloe vera juice'],
  },
  {
    condition: 'Redness',
    bases: ['Soothing barrier base', 'Light cream base'],
    actives: ['Centella extract', 'Panthenol 40%', 'Ectoin 15%', 'Hyaluronic acid 2%'],
  },
  {
    condition: 'Oily skin',
    bases: ['Oil-free gel base', 'Light cream base'],
    actives: ['Niacinamide 30%', 'Zinc PCA 8%', 'Green tea extract', 'Aloe vera juice'],
  },
];

const MONTHS = monthsBefore(new Date());
const OVERRATED = 'Zinc PCA 8%';
const STEPS_PER_POINT = 0.09;
const BAD_LOT = { product: 'Hyaluronic acid 2%', lot: 'DEMO-666', since: `${MONTHS.at(-4)}-01` };
const RECALL_MESSAGE =
  'A made-up recall: this lot may sting. Ask clients to stop using the jar, and mix them a new one.';

/** A new lot each quarter. */
export function lotOn(day: Day, product: string): string {
  if (product === BAD_LOT.product && day >= BAD_LOT.since) return BAD_LOT.lot;
  const quarter = Math.ceil(Number(day.slice(5, 7)) / 3);
  return `DEMO-${product.slice(0, 2).toUpperCase()}${day.slice(2, 4)}Q${quarter}`;
}

const random = seededRandom();
const below = (count: number): number => Math.floor(random() * count);

/** Draws everything before the first save, so that the order of replies changes nothing. */
function makeUpCase(month: string, cream: (typeof CREAMS)[number], { catalogue, idOf }: Brand) {
  const { condition, bases } = cream;
  const on = addDays(`${month}-01`, below(27));
  const drawn = cream.actives.filter(() => random() < 0.45);
  const actives = drawn.length > 0 ? drawn.slice(-3) : cream.actives.slice(0, 1);
  const base = bases[below(3) % 2] ?? '';
  const scoreOf = (name: string): number =>
    name === OVERRATED ? -2 : (catalogue.products.get(idOf(name))?.scores[idOf(condition)] ?? 0);
  const help = actives.reduce((all, name) => all + scoreOf(name) * STEPS_PER_POINT, 0);
  const before = 3 + below(2);
  const after = Math.min(4, Math.max(0, Math.round(before - help + random() - 0.4)));
  const lotOf = (product: string): string => lotOn(on, product);
  const holdsBadLot = actives.some((name) => lotOf(name) === BAD_LOT.lot);
  return {
    consultation: {
      on,
      conditions: { [condition]: before },
      base,
      actives: Object.fromEntries(actives.map((name) => [name, 2])),
      proposed: [base, ...(random() < 0.7 ? actives : cream.actives)],
      lotOf,
    },
    followUp: { on: addDays(on, 28), conditions: { [condition]: after } },
    reacts: random() < (holdsBadLot ? 0.35 : 0.01),
    severity: (['MILD', 'MILD', 'MODERATE'] as const)[below(3)] ?? 'MILD',
  };
}

interface Worked {
  api: Api;
  salon: Salon;
  jars: Batch[];
}

export function addHistory(
  salons: ((typeof SALONS)[number] & { api: Api })[],
  brand: Brand,
): Promise<Worked[]> {
  const work = salons.map(async ({ api, name, activeMonths }) => {
    const cases = MONTHS.slice(0, activeMonths).flatMap((month, index) => {
      const creams = [...CREAMS, ...CREAMS, ...CREAMS].slice(0, 4 + below(2) + index / 3);
      return creams.map((cream) => makeUpCase(month, cream, brand));
    });
    const salon = await openSalon(api, name, brand);
    const jars: Batch[] = [];
    for (const [index, { consultation, followUp, reacts, severity }] of cases.entries()) {
      const client = await salon.addClient(
        { name: `Made-up Client ${index + 1}` },
        consultation.on,
      );
      const jar = await salon.mix(client, consultation);
      jars.push(jar);
      if (followUp.on < daysAgo(0)) await salon.followUp(jar, followUp);
      if (!reacts) continue;
      const noticedOn = addDays(jar.mixedOn, 1);
      await salon.react(jar, { noticedOn, symptoms: ['BURNING'], severity, isReported: true });
    }
    return { api, salon, jars };
  });
  return Promise.all(work);
}

/** The first salons have heard, and have called some of their clients. */
export async function recallBadLot(admin: Api, { idOf }: Brand, salons: Worked[]): Promise<void> {
  const body = { productId: idOf(BAD_LOT.product), lots: [BAD_LOT.lot], message: RECALL_MESSAGE };
  const { uuid: recallUuid } = await admin.call(createRecall, { body });
  for (const [index, { api, salon, jars }] of salons.slice(0, 5).entries()) {
    await api.call(confirmRecalls, { body: { uuids: [recallUuid] } });
    const held = jars.filter(({ components }) => components.some(({ lot }) => lot === BAD_LOT.lot));
    for (const { uuid, clientUuid } of held.slice(2 * index))
      await salon.save('recallCall', daysAgo(0), { recallUuid, batchUuid: uuid, clientUuid });
  }
}
