import { WizardPage } from '../../tests/e2e/pages/wizard-page';
import type { SizeName } from '../data/sizes';
import { openTab } from './browser';
import { tablet } from './tablets';

/** A new consultation on its first stage, with four conditions chosen. */
export async function startConsultation(size: SizeName) {
  const { url } = await tablet(size);
  const wizard = new WizardPage(
    await openTab(`${url}/formula?stage=CONDITIONS&newSkinCareProgram=true`),
  );
  await wizard.choose('Dry skin', 'Redness', 'Acne', 'Dark spots');
  return wizard;
}
