import * as v from 'valibot';
import { nameKey } from '@/core/domain/catalogue/ingredient-names';
import { IngredientNameSchema } from '@/core/domain/catalogue/safety-data';
import { ADMINS } from '@/core/domain/roles';
import { CountSchema, IdSchema } from '@/core/domain/values';
import { endpoint } from './endpoint';
import { DoneSchema, IdQuerySchema } from './fields';

const PATH = '/secured/api/admin/synonyms';
const MAX_NAMES = 20;

/** The names of one ingredient. A label prints the first. */
export const SynonymNamesSchema = v.pipe(
  v.array(IngredientNameSchema),
  v.maxLength(MAX_NAMES, 'ERROR_TOO_MANY'),
  v.filterItems(
    (name, index, names) =>
      nameKey(name) !== '' &&
      names.findIndex((other) => nameKey(other) === nameKey(name)) === index,
  ),
  v.minLength(2, 'ERROR_SYNONYMS_TOO_FEW'),
);

const SynonymGroupSchema = v.object({
  id: IdSchema,
  version: CountSchema,
  names: v.array(v.string()),
});
export type SynonymGroup = v.InferOutput<typeof SynonymGroupSchema>;

export const PostedSynonymsSchema = v.object({
  /** Without it, a group is created. */
  id: v.nullish(IdSchema),
  /** Without it, an update overwrites. */
  version: v.nullish(CountSchema),
  names: SynonymNamesSchema,
});
export type PostedSynonyms = v.InferOutput<typeof PostedSynonymsSchema>;

export const getSynonyms = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'Read the groups of names that stand for one ingredient',
  access: ADMINS,
  reply: v.array(SynonymGroupSchema),
});

export const saveSynonyms = endpoint({
  method: 'POST',
  path: PATH,
  summary: 'Join the names of one ingredient, or change them. A stale version gets 409',
  access: ADMINS,
  body: PostedSynonymsSchema,
  reply: SynonymGroupSchema,
});

export const deleteSynonyms = endpoint({
  method: 'DELETE',
  path: PATH,
  summary: 'Part the names of a group again',
  access: ADMINS,
  query: IdQuerySchema,
  reply: DoneSchema,
});
