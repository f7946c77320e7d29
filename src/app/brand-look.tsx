import { useEffect, type ReactNode } from 'react';
import type { Accent } from '@/core/domain/brand/brand';
import { useLanguage } from '@/hooks/use-language';

const ICON_LINKS = [...document.querySelectorAll<HTMLLinkElement>('link[rel$="icon"]')].map(
  (link) => ({ link, shipped: link.href }),
);

const variablesOf = ({ DEFAULT, hover, subtle, contrast }: Accent): string =>
  `:root { --mx-colors-accent: ${DEFAULT}; --mx-colors-accent-hover: ${hover};
    --mx-colors-accent-subtle: ${subtle}; --mx-colors-accent-contrast: ${contrast}; }`;

/** Lays the brand's colours over the theme's, and puts its icon on the tab and the home screen. */
export function BrandLook(): ReactNode {
  const { accents, icon } = useLanguage().brand;
  useEffect(() => {
    for (const { link, shipped } of ICON_LINKS) link.setAttribute('href', icon ?? shipped);
  }, [icon]);
  return (
    <style>{`${variablesOf(accents.light)} @media (prefers-color-scheme: dark) { ${variablesOf(accents.dark)} }`}</style>
  );
}
