import {
  createSystem,
  defaultBaseConfig,
  defineConfig,
  type RecipeDefinition,
  type RecipeRuntimeFn,
  type RecipeVariantRecord,
  type SystemContext,
} from '@chakra-ui/react';
import { semanticTokens, textStyles, tokens } from './tokens';

const config = defineConfig({
  preflight: true,
  cssVarsPrefix: 'mx',
  cssVarsRoot: ':where(html)',
  theme: {
    breakpoints: { sm: '30rem', md: '48rem', lg: '64rem', xl: '80rem' },
    keyframes: { spin: { to: { rotate: '360deg' } }, appear: { from: { opacity: 0 } } },
    tokens,
    semanticTokens,
    textStyles,
  },
  globalCss: {
    html: {
      colorScheme: 'light dark',
      bg: 'bg',
      color: 'fg',
      fontFamily: 'body',
      lineHeight: 1.5,
      accentColor: 'accent',
      // Keeps a focused control clear of the bars that stick to the top and the bottom.
      scrollPaddingBlock: '6rem',
    },
    body: { paddingInline: 'env(safe-area-inset-left) env(safe-area-inset-right)' },
    // A German compound can be wider than its card.
    'html:lang(de)': { hyphens: 'auto', hyphenateLimitChars: '14 5 4' },
    'html:has(dialog:modal)': { overflow: 'hidden' },
    'h1, h2, h3': { fontFamily: 'heading', fontWeight: 'medium' },
    'button, a, label, summary': { touchAction: 'manipulation' },
    '.lucide': { flexShrink: 0, strokeWidth: 1.75 },
    '*:focus-visible': { outline: '2px solid {colors.accent}', outlineOffset: '2px' },
    '*[tabindex="-1"]:focus-visible': { outline: 'none' },
    '*::placeholder': { color: 'fg.muted' },
    '*, *::before, *::after': {
      borderColor: 'border',
      _motionReduce: { transition: 'none !important', animation: 'none !important' },
    },
    // The back office. A finger keeps its full-size targets there too.
    '*[data-density="compact"]': {
      '@media (pointer: fine)': { '--mx-sizes-control': '2.25rem', fontSize: 'sm' },
    },
  },
});

/** Built on the base config: Chakra's default theme alone would take much of the byte budget. */
const chakraSystem = createSystem(defaultBaseConfig, config);

const compiledRecipes = new WeakMap<RecipeDefinition, RecipeRuntimeFn<RecipeVariantRecord>>();

/** A styled element asks for its recipe at each render, and Chakra would compile it each time. */
function compileOnce(recipe: RecipeDefinition): RecipeRuntimeFn<RecipeVariantRecord> {
  const compiled = compiledRecipes.get(recipe) ?? chakraSystem.cva(recipe);
  compiledRecipes.set(recipe, compiled);
  return compiled;
}

export const system: SystemContext = { ...chakraSystem, cva: compileOnce as SystemContext['cva'] };
