import type { CSSProperties, ReactNode } from 'react';
import { toLocale, type LocaleKey } from '@/core/domain/locale';

const STYLE: CSSProperties = {
  display: 'inline-block',
  flexShrink: 0,
  width: '1.25em',
  height: '0.9375em',
  borderRadius: '2px',
  boxShadow: '0 0 0 1px var(--mx-colors-border)',
};

/** Decoration only: a name always stands beside it. */
export function Flag({ locale }: { locale: LocaleKey }): ReactNode {
  const country = toLocale(locale).country.toLowerCase();
  return <img src={`/flags/${country}.svg`} alt="" loading="lazy" style={STYLE} />;
}
