import type { RecipeDefinition, SystemContext, SystemStyleObject } from '@chakra-ui/react';
import { css as serialise, type CSSObject } from '@emotion/react';
import { keepForNextStart, remember } from './kept-styles';
import { createMixturaSystem } from './system';

// Chakra takes long to set up, and at each render of a styled element it compiles the recipe and
// serialises the styles anew. This stands in for its system, and asks it only about a new look.

let built: SystemContext | undefined;
const system = (): SystemContext => (built ??= createMixturaSystem());

/** A recipe with its chosen variants. Chakra hands it from `cva` to `css` unread. */
interface Choice {
  recipe: RecipeDefinition;
  recipeKey: string;
  variants: Record<string, string>;
}

const recipes = new WeakMap<RecipeDefinition, unknown>();

function cva(recipe: RecipeDefinition): unknown {
  if (!recipes.has(recipe)) {
    const recipeKey = serialise(JSON.stringify(recipe)).name;
    const choose = (variants: Choice['variants']): Choice => ({ recipe, recipeKey, variants });
    recipes.set(recipe, Object.assign(choose, { variantKeys: Object.keys(recipe.variants ?? {}) }));
  }
  return recipes.get(recipe);
}

/** Emotion takes what it has serialised before as it is. */
function css({ recipe, recipeKey, variants }: Choice, ...own: SystemStyleObject[]): unknown {
  return remember(recipeKey + JSON.stringify([variants, own]), () =>
    serialise(system().css(system().cva(recipe)(variants), ...own) as CSSObject),
  );
}

/** All that `ChakraProvider` and the `chakra` factory use. Chakra's themed components need more. */
export const cachingSystem = {
  cva,
  css,
  isValidProperty: (name: string) => remember(`?${name}`, () => system().isValidProperty(name)),
  _config: {},
  layers: { atRule: remember('layers', () => system().layers.atRule) },
  _global: remember('global', () => serialise(system()._global as CSSObject[])),
} as unknown as SystemContext;

/** Call it once the first screen is drawn. The next start then draws it without Chakra's set-up. */
export function settleTheme(): void {
  keepForNextStart();
  system();
}
