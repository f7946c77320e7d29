import * as v from 'valibot';
import { LocaleKeySchema, LocaleSchema, toLocale, toLocaleKey } from '@/core/domain/locale';
import { ADMINS } from '@/core/domain/roles';
import { endpoint } from './endpoint';
import { DoneSchema } from './fields';

/** Such as `pt_BR`, in any case, and with a hyphen too. */
export const LooseLocaleKeySchema = v.pipe(
  v.string(),
  v.trim(),
  v.regex(/^[a-z]{2,3}[_-][a-z]{2}$/i),
  v.transform((key) => toLocale(key.replace('-', '_'))),
  LocaleSchema,
  v.transform(toLocaleKey),
  LocaleKeySchema,
);

const PATH = '/secured/api/admin/languages';

export const getLanguages = endpoint({
  method: 'GET',
  path: PATH,
  summary: 'List the system languages',
  access: ADMINS,
  reply: v.array(LocaleSchema),
});

export const getAddableLanguages = endpoint({
  method: 'GET',
  path: `${PATH}/all`,
  summary: "List the common languages that are not in the system, named in the caller's language",
  access: ADMINS,
  reply: v.array(v.object({ ...LocaleSchema.entries, name: v.string() })),
});

export const addLanguage = endpoint({
  method: 'POST',
  path: PATH,
  summary: 'Add a system language: any pair of a real language and a real country',
  access: ADMINS,
  body: LocaleSchema,
  reply: LocaleSchema,
});

export const deleteLanguage = endpoint({
  method: 'DELETE',
  path: PATH,
  summary: 'Delete a system language. One in use gets 409, with a fault for each kind of use',
  access: ADMINS,
  query: v.object({ id: LooseLocaleKeySchema }),
  reply: DoneSchema,
});
