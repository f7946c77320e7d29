import { afterEach, expect, test, vi } from 'vitest';
import { embeddedFonts } from './fonts-embedded';
import { fetchFonts } from './fonts-fetched';

afterEach(() => vi.unstubAllGlobals());

test('fonts are fetched again after a failure, and kept after a success', async () => {
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  await expect(fetchFonts()).rejects.toThrow('Failed to fetch');

  vi.stubGlobal('fetch', async () => new Response('<h1>Sign in to the Wi-Fi</h1>'));
  await expect(fetchFonts()).rejects.toThrow('did not answer with a font');

  vi.stubGlobal('fetch', async (url: string) => {
    const font = url.includes('Medium') ? embeddedFonts.medium : embeddedFonts.regular;
    return new Response(Buffer.from(font, 'base64'));
  });
  const fonts = await fetchFonts();
  expect(btoa(fonts.regular)).toBe(embeddedFonts.regular);
  expect(btoa(fonts.medium)).toBe(embeddedFonts.medium);

  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  expect(await fetchFonts()).toBe(fonts);
});
