import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_PDF_OPTIONS, portionsOf } from '@/core/domain/formula/formula';
import { acknowledge, setClient } from '@/core/domain/formula/formula-edits';
import { checkFormula } from '@/core/domain/safety/check-formula';
import { describeJarSheet, describeSheet } from '@/core/pdf/sheet-content';
import { listBatchesOf, recordBatch } from '@/device/db/batches';
import { createClient, editClient, findClient } from '@/device/db/clients';
import { createDraftEditor } from '@/device/db/draft-editor';
import { newDraft, openFormula } from '@/device/db/drafts';
import { listFormulasOf } from '@/device/db/formulas';
import { choosePdfOptions } from '@/device/db/pdf-choices';
import { batchOf } from '@/features/mixing/batch-of';
import { planMixing } from '@/features/mixing/plan';
import { longestConsultation } from '../support/longest-consultation';
import { pdfInput } from '../support/pdf-input';
import { now, salonsForTests, syncAll } from '../support/salon';
import { starterCatalogue as catalogue, starterId } from '../support/starter-catalogue';

const salons = salonsForTests();
const { translator } = longestConsultation('en_GB');
const [BASE, RETINOL, GEL] = ['light-cream-base', 'retinol', 'salicylic-cleansing-gel'].map(
  (slug) => starterId.product(slug),
);
const PREGNANCY = starterId.caution('pregnancy');
const printing = { catalogue, translator, author: undefined };

const cream = (volume: number) => ({
  comment: '',
  baseProducts: [{ productId: BASE, volume: 44 }],
  activeProducts: [{ productId: RETINOL, volume }],
});
const amountsOn = (sheet) =>
  sheet.sections[0].products.map(({ amount }) => Number.parseFloat(amount));
const volumesOf = (portions) => portions.map(({ volume }) => volume);

/** Stated here without the product's own check, so that the two can disagree. */
function expectWarnings(sheet, client) {
  const notes = sheet.notes.entries.join('\n');
  if (client.cautionIds.includes(PREGNANCY)) expect(notes).toMatch(/Retinol.*Pregnancy/);
  if (client.avoidedProductIds.includes(GEL)) expect(notes).toMatch(/gel is on your list/);
}

const actions = fc.record({
  on: fc.constantFrom(0, 1),
  does: fc.constantFrom('edit', 'card', 'mix', 'print', 'sync'),
  pick: fc.nat(11),
});

test('on two tablets, every sheet is true when it is printed, and printing edits nothing', async () => {
  const { one, other } = await salons.twoTablets();
  const seen = { jarSheets: 0, lateWarnings: 0, conflicts: 0, unedited: 0 };

  async function play(history, withEdits: boolean) {
    const clientUuid = await createClient(one.store, { name: 'Zofia' }, now());
    const first = createDraftEditor(one.store, newDraft(now()), now);
    const { formula: start } = pdfInput({
      skinIndicatorWithPriorityDtos: [],
      specialMixedProducts: cream(1.3),
      washProducts: [{ productId: GEL }],
      readyProducts: [],
    });
    first.edit(() => setClient(clientUuid)(start));
    await first.save();
    await syncAll(one, other);
    const before = await listFormulasOf(one.store, clientUuid);
    const mixed = new Map<string, number[]>();

    async function print({ store }, pick: number) {
      const client = await findClient(store, clientUuid);
      for (const formula of await listFormulasOf(store, clientUuid)) {
        // As the wizard's PDF button does it.
        const options = { ...DEFAULT_PDF_OPTIONS, showWashProducts: pick % 2 === 0 };
        const editor = createDraftEditor(store, await openFormula(store, formula.uuid, now()), now);
        await editor.save({ pdfOptions: options });
        await choosePdfOptions(store, { uuid: formula.uuid, options, now: now() });
        const sheet = describeSheet({ ...printing, formula, options, client });
        expect(amountsOn(sheet)).toEqual(volumesOf(portionsOf(formula)));
        expectWarnings(sheet, client);
      }
      for (const batch of await listBatchesOf(store, clientUuid)) {
        const sheet = describeJarSheet({ ...printing, batch, client });
        expect(amountsOn(sheet)).toEqual(mixed.get(batch.uuid));
        expectWarnings(sheet, client);
        seen.jarSheets += 1;
        if (sheet.notes.entries.length > batch.handout.notes.length) seen.lateWarnings += 1;
      }
    }

    for (const { on, does, pick } of history) {
      const tablet = [one, other][on];
      const { store } = tablet;
      const client = await findClient(store, clientUuid);
      const formulas = await listFormulasOf(store, clientUuid);
      const formula = formulas[pick % formulas.length];
      if (does === 'sync') await tablet.sync();
      if (does === 'print') await print(tablet, pick);
      if (does === 'card') {
        const wanted = {
          ...client,
          cautionIds: pick % 3 ? [PREGNANCY] : [],
          avoidedProductIds: pick % 2 ? [GEL] : [],
        };
        await editClient(store, { seen: client, wanted, now: now() });
      }
      if (does === 'edit' && withEdits) {
        const editor = createDraftEditor(store, await openFormula(store, formula.uuid, now()), now);
        editor.edit((content) => ({ ...content, specialMixedProducts: cream((5 + pick) / 10) }));
        editor.edit((content) =>
          acknowledge(checkFormula(content, catalogue, client).warnings)(content),
        );
        await editor.save();
      }
      if (does === 'mix') {
        const { jars } = planMixing(formula, { catalogue });
        const plan = planMixing(formula, {
          catalogue,
          client,
          jarBaseSize: jars[pick % jars.length].baseSize,
        });
        const day = { formulaUuid: formula.uuid, mixedOn: '2026-03-02', lots: {} };
        const { uuid } = await recordBatch(store, batchOf(plan, { ...printing, ...day }), now());
        mixed.set(uuid, volumesOf(plan.steps));
      }
    }

    await syncAll(one, other, one);
    for (const tablet of [one, other]) await print(tablet, 0);
    await syncAll(one, other, one);
    expect(await listBatchesOf(other.store, clientUuid)).toHaveLength(mixed.size);
    const after = await listFormulasOf(other.store, clientUuid);
    if (after.length > 1) seen.conflicts += 1;
    if (withEdits) return;
    const versions = (list) =>
      list.map(({ uuid, stamp, modifiedDate }) => [uuid, stamp, modifiedDate]);
    expect(versions(after)).toEqual(versions(before));
    seen.unedited += 1;
  }

  await fc.assert(
    fc.asyncProperty(
      fc.array(actions, { minLength: 10, maxLength: 16 }),
      fc.constantFrom(true, true, false),
      play,
    ),
    { seed: 20_260_302, numRuns: 20, endOnFailure: true },
  );
  for (const [what, count] of Object.entries(seen)) expect(count, what).toBeGreaterThan(0);
}, 120_000);
