// The consultant's own salon: a few invented clients, each of whom shows something.
import { readFile } from 'node:fs/promises';
import { ATTACHMENT_TYPE, putAttachment } from '@/core/contract/attachments';
import type { Batch } from '@/core/contract/batches';
import { inUse } from '@/core/domain/catalogue/catalogue';
import type { Day } from '@/core/domain/jar/shelf-life';
import { goesIntoJars, type Price, type PriceList } from '@/core/domain/price/price-list';
import { billFor } from '@/core/domain/price/sale';
import type { Api } from '@/device/api/client';
import { lotOn } from './history';
import { daysAgo, openSalon, type Consultation, type Salon } from './salon';
import type { Brand } from './session';

const currency = { code: 'EUR', digits: 2 };
const OUT_OF_STOCK = 'Rosehip oil';
const EXPIRED = 'Calendula extract';

/** In cents: a base for 100 ml, an active for 10 ml, anything else by the piece. */
function priceOf(product: Parameters<typeof goesIntoJars>[0]): Price {
  const price = 900 + 100 * (product.id % 9);
  const per = product.kind === 'BASE' ? 100 : 10;
  const amounts = { price: 2 * price, cost: price, per: goesIntoJars(product) ? per : 1 };
  return { productId: product.id, currency, rank: 1, ...amounts };
}

async function stock(salon: Salon, { catalogue, translator }: Brand): Promise<PriceList> {
  const on = daysAgo(150);
  const products = inUse(catalogue.products);
  const terms = { currency, jarFee: 500 };
  await salon.save('priceTerms', on, { ...terms, rank: 1 });
  for (const product of products) {
    await salon.save('price', on, priceOf(product));
    if (!goesIntoJars(product)) continue;
    const name = translator.nameOf(product);
    await salon.save('shelfNote', daysAgo(1), {
      productId: product.id,
      lot: lotOn(daysAgo(1), name),
      expiresOn: daysAgo(name === EXPIRED ? 5 : -200 - 3 * product.id),
      isOutOfStock: name === OUT_OF_STOCK,
      rank: 1,
    });
  }
  return { ...terms, prices: new Map(products.map((each) => [each.id, priceOf(each)])) };
}

export async function addShowcase(api: Api, brand: Brand): Promise<void> {
  const salon = await openSalon(api, 'Made-up Studio Example', brand);
  const prices = await stock(salon, brand);

  async function sell(client: string | null, wanted: Omit<Consultation, 'lotOf'>): Promise<Batch> {
    const { on } = wanted;
    const jar = await salon.mix(client, { ...wanted, lotOf: (product) => lotOn(on, product) });
    const bill = billFor(prices, jar.components, []);
    await salon.save('sale', on, { batchUuid: jar.uuid, soldOn: on, ...bill });
    return jar;
  }

  async function addDrawing(clientUuid: string, takenOn: Day, number: number): Promise<void> {
    const uuid = await salon.save('photo', takenOn, {
      clientUuid,
      takenOn,
      liftedRefusalUuids: [],
    });
    const drawing = await readFile(`scripts/demo/face-${number}.jpg`);
    const body = new Blob([drawing], { type: ATTACHMENT_TYPE });
    await api.call(putAttachment, { query: { uuid }, body });
  }

  // Improves over two jars, and reacts to a third, whose new actives are the suspects.
  const marta = await salon.addClient(
    { name: 'Marta Sample', phone: '555 0101', notes: 'Cycles to work in all weathers.' },
    daysAgo(96),
  );
  const actives = { 'Ceramide complex': 2.5, 'Panthenol 40%': 2 };
  const cream = {
    base: 'Rich shea base',
    wash: 'Gentle cleansing milk',
    comment: 'Morning and evening, on slightly damp skin.',
  };
  const visits = [
    { on: daysAgo(96), conditions: { 'Dry skin': 4, Redness: 3 }, actives },
    {
      on: daysAgo(66),
      conditions: { 'Dry skin': 3, Redness: 3 },
      actives: { ...actives, 'Centella extract': 1.5 },
    },
    {
      on: daysAgo(24),
      conditions: { 'Dry skin': 1, Redness: 2 },
      actives: { ...actives, 'Propolis extract': 1 },
    },
  ];
  let last: Batch | undefined;
  for (const [index, visit] of visits.entries()) {
    if (last) await salon.followUp(last, visit);
    last = await sell(marta, { ...cream, ...visit });
    await addDrawing(marta, visit.on, index + 1);
  }
  if (last) {
    await salon.react(last, {
      noticedOn: daysAgo(20),
      symptoms: ['ITCHING', 'RASH'],
      severity: 'MODERATE',
      note: 'On both cheeks. It faded two days after stopping.',
    });
  }

  // Has a caution, and is due for a review.
  const cautionIds = [brand.idOf('Pregnancy')];
  const anna = { name: 'Anna Example', phone: '555 0102', email: 'anna@example.org', cautionIds };
  await sell(await salon.addClient(anna, daysAgo(27)), {
    on: daysAgo(27),
    conditions: { 'Sensitive skin': 3, Redness: 2 },
    base: 'Soothing barrier base',
    actives: { 'Centella extract': 2, 'Ectoin 15%': 2, 'Panthenol 40%': 2 },
    wash: 'Micellar water',
    care: 'Mineral sunscreen SPF 30',
    comment: 'Try a little behind the ear first.',
  });

  // Has a jar with the recalled lot.
  await sell(await salon.addClient({ name: 'Theo Testcase', phone: '555 0103' }, daysAgo(9)), {
    on: daysAgo(9),
    conditions: { 'Dehydrated skin': 3 },
    base: 'Light cream base',
    actives: { 'Hyaluronic acid 2%': 4, 'Glycerin 85%': 2 },
  });

  // Waits for consent.
  await salon.addClient({ name: 'Pat Placeholder', phone: '555 0104' });

  // A walk-in.
  await sell(null, {
    on: daysAgo(1),
    conditions: { 'Oily skin': 3, 'Enlarged pores': 2, Blackheads: 2 },
    base: 'Oil-free gel base',
    actives: { 'Niacinamide 30%': 4, 'Zinc PCA 8%': 2 },
    wash: 'Clay cleansing paste',
    care: 'Pore-refining toner',
    comment: 'A thin layer in the evening.',
  });
}
