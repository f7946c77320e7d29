import {
  getBrand,
  getBrandIcon,
  getManifest,
  saveBrand,
  type PostedBrand,
} from '@/core/contract/brand';
import type { Brand } from '@/core/domain/brand/brand';
import { requirePrintable } from '@server/identity/self-service/logo';
import type { Tx } from '@server/platform/db/tables';
import { bumpTextsVersion } from '@server/platform/db/versions';
import { refuse } from '@server/platform/http/api-error';
import { etagOf, replyIfChanged } from '@server/platform/http/etags';
import { createPayload, type ReadHeader } from '@server/platform/http/payload';
import { route } from '@server/platform/http/route';
import { readBrand } from '@server/platform/i18n/brand';
import { bytesOfIcon, sideOfIcon } from './icon';
import { manifestOf } from './manifest';

async function storeBrand(tx: Tx, posted: PostedBrand): Promise<Brand> {
  const stored = await readBrand(tx);
  if ((posted.version ?? stored.version) !== stored.version) refuse('STALE');
  const {
    name = stored.name,
    colour = stored.colour,
    logo = stored.logo,
    icon = stored.icon,
  } = posted;
  await tx.deleteFrom('brand').execute();
  await tx
    .insertInto('brand')
    .values({ name, colour, logo, icon, version: stored.version + 1 })
    .execute();
  return readBrand(tx);
}

function checkedAtEachUse(
  header: ReadHeader,
  bytes: Buffer<ArrayBuffer>,
  mediaType: string,
): Promise<Response> {
  const headers = { ETag: etagOf(bytes), 'Cache-Control': 'no-cache' };
  return replyIfChanged(header, headers, () => createPayload(bytes, mediaType));
}

export const brandRoutes = [
  route(getBrand, ({ services }) => readBrand(services.db)),

  route(saveBrand, async ({ services, caller, body }) => {
    for (const field of ['logo', 'icon'] as const) {
      await requirePrintable(services, caller.id, { logo: body[field], field });
    }
    if (body.icon && !sideOfIcon(body.icon))
      refuse('INVALID', 'ERROR_ICON_SHAPE', { field: 'icon' });
    const message = ({ name, colour }: Brand): string => `${name}, ${colour}`;
    return services.write<Brand>(
      { username: caller.email, type: 'SAVE_BRAND', message },
      async (tx) => {
        // Devices fetch the brand with the texts.
        await bumpTextsVersion(tx, services.now());
        return storeBrand(tx, body);
      },
    );
  }),

  route(getBrandIcon, async ({ services, header }) => {
    const icon = (await readBrand(services.db)).icon ?? refuse('NOT_FOUND');
    return checkedAtEachUse(header, bytesOfIcon(icon), 'image/png');
  }),

  route(getManifest, async ({ services, header }) => {
    const manifest = JSON.stringify(manifestOf(await readBrand(services.db)));
    return checkedAtEachUse(header, Buffer.from(manifest), 'application/manifest+json');
  }),
];
