import { eraseClient } from '@/core/contract/clients';
import { getInsights, getOutcomes, getQuietSalons } from '@/core/contract/insights';
import { getReactionReports, getReportedLots } from '@/core/contract/reaction-reports';
import { createRecall, getRecalls } from '@/core/contract/recalls';
import type { Engine } from '@server/platform/db/connection';
import { addBrand, uuidOf } from '../data/brand';
import { availableEngines, ENGINE_NAMES } from '../support/databases';
import { printFigures, printHeadings } from '../support/figures';
import { median, timed } from '../support/runs';
import { startSaving } from '../support/saving';
import { startServer } from '../support/servers';

const SALONS = 300;
const JARS = 500_000;
const ROUNDS = 3;

/** An empty answer would be quick. */
function some<Item>(items: Item[]) {
  if (items.length === 0) throw new Error('The answer is empty');
}

async function measure(engine: Engine, salons: number, jars: number) {
  const server = await startServer(engine);
  const { admin, connection, addConsultant } = server;
  const consultant = await addConsultant();
  const { salonId } = await connection.reader
    .selectFrom('accounts')
    .select('salonId')
    .where('email', '=', consultant.email)
    .executeTakeFirstOrThrow();
  const recall = await addBrand(connection, { salonId, salons, jars });

  const times: Record<string, number> = {};
  async function time(name: string, request: (round: number) => Promise<unknown>, rounds = ROUNDS) {
    const each = [];
    for (let round = 0; round < rounds; round++) each.push(await timed(() => request(round)));
    times[name] = median(each);
  }
  const insights = async () =>
    some((await admin.call(getInsights)).regions.flatMap(({ products }) => products));
  const outcomes = async () => some(await admin.call(getOutcomes));
  let erased = 0;
  const afterAnErasure = (open: () => Promise<void>) => async () => {
    await consultant.call(eraseClient, { query: { uuid: uuidOf('client', erased++ * salons) } });
    await open();
  };
  async function openPages() {
    await time('Insights, first after a start', insights, 1);
    await time('Insights, again', insights);
    await time('Insights, after an erasure', afterAnErasure(insights));
    await time('Scores and outcomes, after an erasure', afterAnErasure(outcomes));
    await time('Quiet salons', () => admin.call(getQuietSalons));
    await time('Reaction reports', async () =>
      some((await admin.call(getReactionReports, { query: {} })).reports),
    );
    await time('Reported lots', async () => some(await admin.call(getReportedLots)));
    await time('Recalling a lot', async (round) => {
      const body = { ...recall, lots: [...recall.lots, `unused ${round}`], message: 'Do not use' };
      some((await admin.call(createRecall, { body })).salons.filter((salon) => salon.jars > 0));
    });
    await time('Recalls', async () => some(await admin.call(getRecalls)));
  }
  const saving = startSaving(server, consultant);
  await saving.nextSave();
  const saves = await saving.during(openPages);
  await saving.stop();
  await server.stop();
  return { times, saves };
}

export async function brand() {
  for (const engine of availableEngines()) {
    const tenth = await measure(engine, SALONS / 10, JARS / 10);
    const { times, saves } = await measure(engine, SALONS, JARS);
    console.log(
      `${ENGINE_NAMES[engine]}: ${SALONS} salons and ${JARS} jars, against a tenth of both`,
    );
    printHeadings();
    printFigures([
      ...Object.entries(times).map(([name, value]) => {
        return { name, value, unit: 'ms', baseline: tenth.times[name], atMost: 10 } as const;
      }),
      { name: `Median of ${saves.length} saves meanwhile`, value: median(saves), unit: 'ms' },
      { name: 'Slowest save meanwhile', value: Math.max(...saves), unit: 'ms', atMost: 1000 },
    ]);
  }
}
