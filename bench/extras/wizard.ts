import type { WizardPage } from '../../tests/e2e/pages/wizard-page';
import { slowed } from '../support/browser';
import { startConsultation } from '../support/consultation';
import { interleave } from '../support/runs';
import { timeUntil } from '../support/stopwatch';

const RUNS = { warmUps: 1, rounds: 9 };
const SUGGESTIONS = { selector: 'h1', text: 'Choose the ingredients' };

async function timeSuggestions(consultation: WizardPage) {
  const { page } = consultation;
  await page.bringToFront();
  const act = () => consultation.button('Next').tap();
  const ms = await slowed(page, () => timeUntil(page, { event: 'click', act, sign: SUGGESTIONS }));
  await consultation.goTo('Skin');
  return Math.round(ms);
}

export async function wizard() {
  const [usual, large] = [await startConsultation('usual'), await startConsultation('large')];
  const ms = await interleave(RUNS, {
    usual: () => timeSuggestions(usual),
    large: () => timeSuggestions(large),
  });
  console.log('From "Next" to the ranked suggestions, in milliseconds, with the CPU slowed');
  console.table(ms);
  for (const { page } of [usual, large]) await page.close();
}
