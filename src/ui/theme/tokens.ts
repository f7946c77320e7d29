import { defineSemanticTokens, defineTextStyles, defineTokens } from '@chakra-ui/react';
import { DEFAULT_BRAND } from '@/core/domain/brand/brand';

const scale = <Value>(values: Record<string, Value>): Record<string, { value: Value }> =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));

/** Step 4 is one rem. */
const STEPS = [0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 32, 40, 48, 64, 80];
const lengths = Object.fromEntries(STEPS.map((step) => [step, `${step / 4}rem`]));

export const tokens = defineTokens({
  spacing: scale(lengths),
  sizes: scale({
    ...lengths,
    full: '100%',
    control: '2.75rem',
    narrow: '30rem',
    prose: '46rem',
    page: '76rem',
  }),
  radii: scale({ sm: '0.375rem', md: '0.625rem', lg: '1rem', full: '999px' }),
  fonts: scale({
    heading: 'Fraunces, Georgia, serif',
    body: 'system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif',
    mono: 'ui-monospace, Menlo, Consolas, monospace',
  }),
  fontSizes: scale({
    xs: '0.8125rem',
    sm: '0.875rem',
    md: '1rem',
    lg: '1.125rem',
    xl: '1.375rem',
    '2xl': '1.75rem',
    '3xl': '2.25rem',
  }),
  fontWeights: scale({ normal: 400, medium: 500, semibold: 600 }),
  zIndex: scale({ sticky: 10, dropdown: 20, toast: 30 }),
});

const byScheme = (onLight: string, onDark: string): { value: Record<string, string> } => ({
  value: { base: onLight, _osDark: onDark },
});

const { light, dark } = DEFAULT_BRAND.accents;

/** Every text colour reaches 4.5:1 on every ground, and `border.strong` 3:1. */
export const semanticTokens = defineSemanticTokens({
  colors: {
    bg: {
      DEFAULT: byScheme('#F7F3EA', '#141A17'),
      surface: byScheme('#FFFDF8', '#1C2420'),
      muted: byScheme('#EFE9DB', '#27302B'),
    },
    fg: { DEFAULT: byScheme('#222821', '#EDE9DD'), muted: byScheme('#5A6056', '#ABB2A5') },
    border: { DEFAULT: byScheme('#DFD7C5', '#343F39'), strong: byScheme('#85826F', '#79867D') },
    accent: {
      DEFAULT: byScheme(light.DEFAULT, dark.DEFAULT),
      hover: byScheme(light.hover, dark.hover),
      subtle: byScheme(light.subtle, dark.subtle),
      contrast: byScheme(light.contrast, dark.contrast),
    },
    warning: { DEFAULT: byScheme('#775000', '#E7C06B'), subtle: byScheme('#F8ECCD', '#362D17') },
    danger: { DEFAULT: byScheme('#9C3222', '#F2A493'), subtle: byScheme('#F9E7E0', '#3B2420') },
  },
  shadows: {
    raised: byScheme('0 12px 40px -8px rgb(40 36 20 / 0.28)', '0 12px 40px -8px rgb(0 0 0 / 0.7)'),
  },
});

const serif = { fontFamily: 'heading', fontWeight: 'medium', lineHeight: 1.2 };

export const textStyles = defineTextStyles({
  title: { value: { ...serif, fontSize: 'clamp(1.625rem, 4vw, 2.125rem)' } },
  heading: { value: { ...serif, fontSize: 'xl' } },
  subheading: { value: { ...serif, fontSize: 'lg' } },
  eyebrow: {
    value: {
      fontFamily: 'body',
      fontSize: 'xs',
      fontWeight: 'semibold',
      letterSpacing: '0.07em',
      textTransform: 'uppercase',
    },
  },
});
