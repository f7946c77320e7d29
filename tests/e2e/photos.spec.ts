import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { saveRecord } from '@/core/contract/records';
import { consentType } from '@/core/records/consent';
import { findLightestBrowser } from '../../scripts/find-browser.js';
import { sampleOf } from '../support/record-samples';
import { Tour } from './accessibility/tour';
import { ClientsPage } from './pages/clients-page';
import { SyncPage } from './pages/sync-page';
import { expect, test } from './support/fixtures';
import { recordsOf } from './support/salon-records';

const args = [
  '--disable-gpu',
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
];
test.use({ launchOptions: { executablePath: findLightestBrowser(), args } });

/** As a phone held upright stores it: on its side, large, and with Exif that says to turn it. */
async function phonePhoto(page: Page) {
  const dataUrl = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2000, height: 1500 });
    const context = canvas.getContext('2d');
    const noise = context.createImageData(2000, 1500);
    for (let at = 0, seed = 1; at < noise.data.length; at++) {
      seed = (seed * 48271) % 2147483647;
      noise.data[at] = at % 4 === 3 ? 255 : seed % 256;
    }
    context.putImageData(noise, 0, 0);
    context.fillStyle = '#00f';
    context.fillRect(0, 0, 300, 1500);
    return canvas.toDataURL('image/jpeg', 0.9);
  });
  const jpeg = Buffer.from(dataUrl.split(',')[1], 'base64');
  const turnRight = Buffer.from('4d4d002a00000008000101120003000000010006000000000000', 'hex');
  const exif = Buffer.concat([Buffer.from('Exif\0\0'), turnRight, Buffer.from('Secret place')]);
  const head = Buffer.from([0xff, 0xd8, 0xff, 0xe1, 0, exif.length + 2]);
  return {
    name: 'IMG_1.JPG',
    mimeType: 'image/jpeg',
    buffer: Buffer.concat([head, exif, jpeg.subarray(2)]),
  };
}

function measure(image: HTMLImageElement) {
  const context = new OffscreenCanvas(10, 10).getContext('2d');
  context.drawImage(image, 0, 0, 10, 10);
  const [red, , blue] = context.getImageData(8, 0, 1, 1).data;
  return { isTall: image.naturalHeight > image.naturalWidth, isBlueOnTop: blue > 200 && red < 50 };
}

test('photos are taken offline, compared on a second tablet, and deleted', async ({
  app,
  page,
  server,
  network,
  newDevice,
}) => {
  const consultant = await server.addAccount();
  const client = await (await recordsOf(server, consultant)).addClient({ name: 'Zofia' });
  const consent = {
    ...sampleOf(consentType, { mark: 'A form', refs: { client } }),
    uuid: randomUUID(),
  };
  await (
    await server.apiAs(consultant)
  ).call(saveRecord, { query: { type: 'consent' }, body: consent });
  const stored = () => server.db.selectFrom('attachments').select('bytes').execute();
  await app.signIn(consultant);
  await app.waitUntilReadyForOffline();
  network.cut();
  const tour = new Tour({ app, server });
  await tour.go(`/clients/${client}`, 'Zofia');
  const dialog = page.getByRole('dialog');

  await tour.press('Add a photo');
  const picker = dialog.locator('input[type=file]');
  await picker.setInputFiles({
    name: 'a.jpg',
    mimeType: 'image/jpeg',
    buffer: Buffer.from('text'),
  });
  await expect(dialog.getByRole('alert')).toContainText('cannot read that as a picture');
  await picker.setInputFiles(await phonePhoto(page));
  await tour.press('Save');
  await expect(dialog).toBeHidden();
  await tour.press('Add a photo');
  await expect(dialog.getByAltText('The last photo')).toHaveCSS('opacity', '0.3');
  await expect(dialog.getByRole('button', { name: 'Take the photo' })).toBeEnabled();
  await tour.check('taking a photo');
  await tour.press('Take the photo');
  await tour.press('Save');
  await expect(dialog).toBeHidden();
  await tour.check('a client with photos');

  network.failWith((request) => (request.includes('/attachments') ? 'drop' : undefined));
  await app.resume();
  const other = await newDevice();
  await other.app.signIn(consultant);
  await other.page.goto(`/clients/${client}`);
  const photos = other.page.getByRole('article', { name: 'Photos' });
  await expect(photos.getByText('Not yet sent by the tablet')).toHaveCount(2);
  await new SyncPage(page).open();
  await expect(page.getByRole('article', { name: 'Photo' })).toHaveCount(2);
  await expect(page.getByRole('banner')).toContainText(/2 (waiting|need)/);
  await expect(page.getByText('The file carries no pictures. 2 photos')).toBeVisible();

  network.restore();
  await app.resume();
  await app.expectSynced();
  expect(await stored()).toHaveLength(2);
  for (const { bytes } of await stored()) {
    expect(bytes.length).toBeLessThanOrEqual(400_000);
    expect(bytes.toString('latin1')).not.toMatch(/Exif\0|Secret place|ICC_PROFILE/);
  }
  await other.app.resume();
  await expect(photos.getByRole('img', { name: 'Photo of' })).toHaveCount(2);
  const otherTour = new Tour({ app: other.app, server });
  await otherTour.dialog('Compare photos', async () => {
    const left = otherTour.dialogs.getByRole('img', { name: 'Photo of' }).first();
    await expect.poll(() => left.evaluate(measure)).toEqual({ isTall: true, isBlueOnTop: true });
    await other.page.getByLabel('On the left').selectOption({ index: 0 });
    await expect.poll(() => left.evaluate(measure)).toMatchObject({ isTall: false });
  });
  const { pictures } = await new ClientsPage(other.page).export();
  expect(Object.values(pictures)).toEqual(Array(2).fill(expect.stringMatching(/^data:image/)));

  await otherTour.press(/^Photo of/);
  await otherTour.check('a photo');
  await otherTour.press('Delete');
  await otherTour.check('deleting a photo');
  await otherTour.press('Delete');
  await expect(photos.getByRole('listitem')).toHaveCount(1);
  await expect.poll(stored).toHaveLength(1);
});
