import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

// `npm run screenshots` redraws docs/images from the production build.
export default defineConfig(base, { testDir: '.', outputDir: '../../test-results/screenshots' });
