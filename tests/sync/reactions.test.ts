import { expect, test } from 'vitest';
import { saveClient } from '@/core/contract/clients';
import { downloadPdf, generatePdf, saveFormula } from '@/core/contract/formulas';
import { saveRecord } from '@/core/contract/records';
import { contentOf } from '@/core/domain/formula/formula';
import { acknowledge } from '@/core/domain/formula/formula-edits';
import { checkHandover } from '@/core/domain/safety/check-handover';
import { reactionType } from '@/core/records/reaction';
import { mergeCards } from '@/device/db/card-merges';
import { createClient, findClient } from '@/device/db/clients';
import { deleteRecord } from '@/device/db/write-records';
import { planMixing } from '@/features/mixing/plan';
import { clientBody } from '../support/clients';
import { formulaBody } from '../support/formulas';
import { readPdfText } from '../support/pdf';
import { reactionContent, recordReaction } from '../support/reactions';
import { now, salonsForTests, syncAll } from '../support/salon';
import { starterCatalogue as catalogue, starterId } from '../support/starter-catalogue';

const salons = salonsForTests();
const [BASE, RETINOL, PANTHENOL] = ['light-cream-base', 'retinol', 'panthenol'].map(
  starterId.product,
);
const componentsOf = (...productIds: number[]) =>
  productIds.map((productId) => ({ productId, role: 'BASE', name: 'Part', volume: 1 }));
const creamOf = (clientUuid: string, ...actives: [number, number][]) =>
  contentOf({
    clientUuid,
    specialMixedProducts: {
      baseProducts: [{ productId: BASE, volume: 44 }],
      activeProducts: actives.map(([productId, volume]) => ({ productId, volume })),
    },
  });
const repeats = (warnings) => warnings.filter(({ kind }) => kind === 'REACTION');

test('a jar that was reacted to warns on another tablet, on a merged card, and at each refill', async () => {
  const { one, other } = await salons.twoTablets();
  const card = await createClient(one.store, { name: 'Zofia' }, now());
  const twin = await createClient(one.store, { name: 'Zofia K' }, now());
  const uuid = await recordReaction(one.store, card, { components: componentsOf(BASE, RETINOL) });
  await mergeCards(one.store, { one: card, other: twin, now: now() });
  await syncAll(one, other);
  const today = async () => ({ catalogue, client: await findClient(other.store, twin) });
  const openFor = async (formula) => repeats(checkHandover(formula, await today()).open);

  const same = creamOf(twin, [RETINOL, 1]);
  expect(await openFor(same)).toMatchObject([{ reactionUuid: uuid }]);
  expect(await openFor(creamOf(twin, [PANTHENOL, 1], [RETINOL, 0.1]))).toHaveLength(1);
  expect(await openFor(creamOf(twin, [PANTHENOL, 1], [RETINOL, 0]))).toEqual([]);

  const answered = acknowledge(await openFor(same))(same);
  expect(await openFor(answered)).toEqual([]);
  expect(repeats(planMixing(answered, await today()).newWarnings)).toHaveLength(1);

  await recordReaction(other.store, twin, { components: componentsOf(BASE, RETINOL) });
  await deleteRecord(other.store, reactionType, { seen: { uuid }, now: now() });
  expect(repeats(checkHandover(answered, await today()).warnings)).toHaveLength(1);
  expect(await openFor(answered)).toHaveLength(1);
});

test('the sheet that the server prints warns too', async () => {
  const user = await salons.server.signIn('APP_USER');
  const body = formulaBody();
  const [{ productId }] = body.specialMixedProducts.baseProducts;
  const { uuid: clientUuid } = await user.call(saveClient, { body: clientBody('Zofia') });
  const reaction = reactionContent(clientUuid, { components: componentsOf(productId) });
  const query = { type: 'reaction' };
  await user.call(saveRecord, { query, body: { uuid: crypto.randomUUID(), ...reaction } });
  const { id } = await user.call(saveFormula, { body: { ...body, clientUuid } });
  const pdf = await user.call(generatePdf, { body: { id } });
  const { bytes } = await user.send(downloadPdf, { query: { mixtureId: id, pdfId: pdf.id } });
  expect(await readPdfText(bytes)).toContain('A reaction was recorded on');
});
