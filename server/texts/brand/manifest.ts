import { getBrandIcon } from '@/core/contract/brand';
import type { Brand } from '@/core/domain/brand/brand';
import { sideOfIcon } from './icon';

const SHIPPED_ICONS = [
  { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
  { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
  { src: '/icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
];

export function manifestOf({ name, icon, version }: Brand): object {
  const side = icon && sideOfIcon(icon);
  // A browser fetches an installed app's icon again only when its address changes.
  const src = `${getBrandIcon.path}?version=${version}`;
  return {
    id: '/',
    start_url: '/',
    scope: '/',
    lang: 'en',
    name,
    short_name: name,
    description: 'Skin-care consultations that work offline',
    display: 'standalone',
    theme_color: '#F7F3EA',
    background_color: '#F7F3EA',
    icons: side ? [{ src, sizes: `${side}x${side}`, type: 'image/png' }] : SHIPPED_ICONS,
  };
}
