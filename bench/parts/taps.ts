import type { Locator } from '@playwright/test';
import type { WizardPage } from '../../tests/e2e/pages/wizard-page';
import { reactApp } from '../baselines/react-app';
import { openTab } from '../support/browser';
import { startConsultation } from '../support/consultation';
import type { Figure } from '../support/figures';
import { interleave } from '../support/runs';
import { timeTap } from '../support/tap-time';

const RUNS = { warmUps: 1, rounds: 5 };
/** It follows a tap in the same render as the totals and the warnings. */
const JAR = 'main aside';

interface Tap {
  name: string;
  /** Brings the consultation from the tap before to this one. */
  prepare?: (wizard: WizardPage) => Promise<void>;
  time: (wizard: WizardPage) => Promise<number>;
}

const choices = (wizard: WizardPage, section: string) =>
  wizard.section(section).getByRole('checkbox');

async function timeChoosing(card: Locator, part = JAR) {
  const ms = await timeTap(card, part);
  // By its tick, since the priorities now cover its middle.
  await card.uncheck({ position: { x: 24, y: 24 } });
  return ms;
}

const TAPS: Tap[] = [
  // This stage has no jar. What follows is the condition's priorities.
  { name: 'pick a condition', time: (wizard) => timeChoosing(wizard.card('Dull skin'), 'main') },
  {
    name: 'add an active',
    async prepare(wizard) {
      await wizard.next('Suggestions');
      await choices(wizard, 'Bases').first().check();
      for (const index of [0, 1]) await choices(wizard, 'Actives').nth(index).check();
    },
    time: (wizard) => timeChoosing(choices(wizard, 'Actives').nth(2)),
  },
  {
    name: 'step a volume',
    prepare: (wizard) => wizard.next('Cream'),
    async time({ page }) {
      const ms = await timeTap(page.getByRole('button', { name: /^More / }).last(), JAR);
      await page
        .getByRole('button', { name: /^Less / })
        .last()
        .click();
      return ms;
    },
  },
];

export async function taps(): Promise<Figure[]> {
  const bare = await openTab(`${(await reactApp()).url}/?button`);
  const wizards = {
    usual: await startConsultation('usual'),
    large: await startConsultation('large'),
  };
  const figures: Figure[] = [];
  for (const { name, prepare, time } of TAPS) {
    for (const wizard of Object.values(wizards)) await prepare?.(wizard);
    const { baseline, ...bySize } = await interleave(RUNS, {
      baseline: () => timeTap(bare.getByRole('button'), 'button'),
      usual: () => time(wizards.usual),
      large: () => time(wizards.large),
    });
    for (const [size, value] of Object.entries(bySize)) {
      figures.push({
        name: `Tap: ${name}, ${size} catalogue`,
        value,
        unit: 'ms',
        baseline,
        atMost: 2.5,
      });
    }
  }
  for (const page of [bare, wizards.usual.page, wizards.large.page]) await page.close();
  return figures;
}
