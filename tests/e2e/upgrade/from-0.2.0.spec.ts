import { readFileSync } from 'node:fs';
import { getChanges } from '@/core/contract/changes';
import type { FaultRule } from '../../support/fault-proxy';
import { ClientsPage } from '../pages/clients-page';
import { FormulasPage } from '../pages/formulas-page';
import { MixingPage } from '../pages/mixing-page';
import { WizardPage } from '../pages/wizard-page';
import { expect, test } from '../support/fixtures';
import { ACTIVE, BASE, releasedApp } from './app-0.2.0';
import { releasedFiles, releasedWording } from './serve-release';

const isWrite = (request: string) => request.startsWith('POST /secured/');
const holdWrites: FaultRule = (request) => (isWrite(request) ? 'drop' : undefined);
const loseReplies: FaultRule = (request) => (isWrite(request) ? 'loseReply' : undefined);

test('the app of 0.2.0 works with today’s server, and updates with its unsent work', async ({
  app,
  page,
  server,
  network,
}) => {
  const consultant = await server.addAccount();
  const api = await server.apiAs(consultant);
  const old = releasedApp(page);
  const files = releasedFiles('0.2.0');
  const wording = await releasedWording('0.2.0', server.url);
  const serve = (...rules: FaultRule[]) =>
    network.failWith((request) => rules.map((rule) => rule(request)).find(Boolean));
  const runsTodaysBuild = async () =>
    readFileSync('dist/app/index.html', 'utf8').includes(
      await page.locator('script[type=module]').first().getAttribute('src'),
    );

  async function onServer() {
    const { changes } = await api.call(getChanges);
    const records = (type: string) =>
      changes.filter((change) => change.type === type).map(({ record }) => record);
    return {
      clients: records('client').map(
        ({ facts }) => facts.find(({ field }) => field === 'name').value,
      ),
      formulas: records('formula').map((each) => [each.specialMixedProducts.comment, each.version]),
      jars: records('batch').map(({ components }) => components[0].lot),
    };
  }

  await test.step('the old app syncs a consultation', async () => {
    serve(files, wording);
    await old.signIn(consultant);
    expect(await runsTodaysBuild()).toBe(false);
    await old.consult('Agata');
    await old.save();
    await old.mixJar('Agata', 'LOT-A');
    await expect.poll(async () => (await onServer()).jars).toEqual(['LOT-A']);
    await expect(old.syncStatus).toHaveText('All synced');
  });
  const [[, firstVersion]] = (await onServer()).formulas;

  const { halfMixed, draft } = await test.step('it is left with unsent work', async () => {
    serve(files, wording, holdWrites);
    await old.consult('Berta');
    await old.save();
    await old.mixJar('Berta', 'LOT-B');
    await old.beginJar('Berta', 'LOT-HALF');
    const bench = page.url();
    await old.consult('Celina');
    await expect(old.syncStatus).toHaveText('4 waiting');
    return { halfMixed: bench, draft: page.url() };
  });

  await test.step('the server takes the first of it, and the reply is lost', async () => {
    serve(files, wording, loseReplies);
    await old.resume();
    await expect.poll(async () => (await onServer()).clients).toEqual(['Agata', 'Berta']);
    await expect(old.syncStatus).toHaveText('4 waiting');
  });

  await test.step('the prompt leads to today’s build', async () => {
    serve(wording, holdWrites);
    await old.resume();
    await old.acceptUpdate();
    expect(await runsTodaysBuild()).toBe(true);
  });

  await test.step('everything is still on the tablet', async () => {
    serve(holdWrites);
    await page.goto(draft);
    await expect(new WizardPage(page).comment('Personal cream')).toHaveValue('Celina');
    const bench = new MixingPage(page);
    await page.goto(halfMixed);
    await expect(bench.step(BASE)).toBeChecked();
    await expect(bench.step(ACTIVE)).not.toBeChecked();
    await expect(bench.lot(BASE)).toHaveValue('LOT-HALF');
    await page.goto('/batches');
    await expect(bench.batches).toHaveText([/LOT-B/, /LOT-A/]);
    const formulas = new FormulasPage(page);
    await formulas.open();
    await expect(formulas.cards).toHaveCount(2);
    const clients = new ClientsPage(page);
    await clients.open();
    await expect(clients.rows).toHaveCount(3);
  });

  await test.step('and arrives once', async () => {
    network.restore();
    await app.resume();
    await app.expectSynced();
    expect(await onServer()).toEqual({
      clients: ['Agata', 'Berta', 'Celina'],
      formulas: [
        ['Agata', firstVersion],
        ['Berta', firstVersion],
      ],
      jars: ['LOT-A', 'LOT-B'],
    });
  });
});
