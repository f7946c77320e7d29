import { expect } from '@playwright/test';
import type { Visits } from './tour';

/** Starts on the login page, signed out. */
export const visitorVisits: Visits = {
  async '/auth'(tour) {
    await tour.screen('/auth', 'Sign in');
    await tour.dialog('Forgot your password?', async () => {
      await tour.dialogs.getByRole('textbox').fill('ola@example.com');
      await tour.press('Send the link');
      await expect(tour.dialogs).toContainText('Check your inbox');
      await tour.check('the link is sent');
    });
    await tour.press('Language: EN');
    await tour.check('the language menu');
    await tour.page.keyboard.press('Escape');
  },

  async '/candidate/register'(tour) {
    await tour.go('/candidate/register', 'Apply for an account');
    await tour.press('Register');
    await expect(tour.main).toContainText('Please correct the marked fields.');
    await tour.check('a registration with errors');
  },

  '/candidate/confirm': (tour) => tour.screen('/candidate/confirm', 'E-mail confirmation'),
  '/user/forgotten-password/$token': (tour) =>
    tour.screen('/user/forgotten-password/token', 'Choose your password'),
  '/legal/privacy': (tour) => tour.screen('/legal/privacy', 'Privacy policy'),
  '/legal/terms': (tour) => tour.screen('/legal/terms', 'Terms and conditions'),

  async '/legal/imprint'(tour) {
    await tour.screen('/legal/imprint', 'Imprint');
    await tour.screen('/nowhere', 'Page not found');
  },

  async '/auth/reset-password'(tour) {
    await tour.go('/auth', 'Sign in');
    await tour.app.submitLogin(await tour.server.addAccount('APP_USER', { mustResetPassword: 1 }));
    await tour.expectHeading('Choose a new password');
    await tour.check('a forced change');
  },
};
