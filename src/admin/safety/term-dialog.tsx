import type { ReactNode } from 'react';
import * as v from 'valibot';
import type { TermTable } from '@/core/contract/public-texts';
import { getSafetyTerms, PostedCautionSchema, type AdminTerm } from '@/core/contract/safety';
import { REQUIRED_LOCALES, toLanguageTag, type LocaleKey } from '@/core/domain/locale';
import { localeName } from '@/core/i18n/locale-names';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Checkbox } from '@/ui/checkbox';
import { FormDialog } from '@/ui/form/form-dialog';
import { notify } from '@/ui/notify';
import { TextField } from '@/ui/text-field';
import { StaleNotice } from '../kit/stale-notice';
import { useEditor } from '../kit/use-editor';
import { useWrite } from '../kit/use-endpoint';
import { requiredFirst } from './safety-values';
import { TERM_KINDS } from './term-kinds';
import { nameOfTerm } from './term-names';
import { toTyped, TypedPercentSchema } from './typed-numbers';

const TermValuesSchema = v.object({
  ...PostedCautionSchema.entries,
  limitPercent: v.optional(TypedPercentSchema),
});

interface TermDialogProps {
  table: TermTable;
  /** Undefined for a new one. */
  term: AdminTerm | undefined;
  locales: readonly LocaleKey[];
  onClose: () => void;
}

/** Adds, edits or restores a caution or a limited substance. */
export function TermDialog({ table, term, locales, onClose }: TermDialogProps): ReactNode {
  const language = useLanguage();
  const { t, locale: shownIn } = language;
  const { api } = useAccount();
  const save = useWrite(TERM_KINDS[table].save, { creates: true });
  const hasLimit = table === 'substance';
  const labelOf = (locale: LocaleKey): string =>
    t('ENTRY_NAME_IN', { language: localeName(locale, shownIn) });
  const toValues = (stored: AdminTerm | undefined): v.InferInput<typeof TermValuesSchema> => ({
    id: stored?.id,
    version: stored?.version,
    names: Object.fromEntries(locales.map((locale) => [locale, stored?.names[locale] ?? ''])),
    passes: hasLimit ? undefined : (stored?.passes ?? false),
    limitPercent: hasLimit ? toTyped(stored?.limitPercent, shownIn) : undefined,
  });

  const form = useEditor({
    schema: TermValuesSchema,
    defaultValues: toValues(term),
    async onSubmit(body) {
      await save.mutateAsync({ body });
      notify({ type: 'SUCCESS', message: t('ADMIN_SAVED') });
      onClose();
    },
    reload: async () =>
      toValues((await api.call(getSafetyTerms))[table].find(({ id }) => id === term?.id)),
    describe: ({ names, limitPercent = '', passes }) => [
      ...Object.entries(names).map(([locale, value]) => ({ label: labelOf(locale), value })),
      { label: t('TERMS_LIMIT'), value: limitPercent },
      { label: t('TERMS_PASSES'), value: passes ? '✓' : '' },
    ],
  });

  const name = nameOfTerm(term, language);
  const title = term
    ? t(term.enabled ? 'ADMIN_EDIT_NAMED' : 'TERMS_RESTORE_NAMED', { name })
    : t(TERM_KINDS[table].add);
  return (
    <FormDialog form={form} title={title} onClose={onClose}>
      {form.changes && <StaleNotice changes={form.changes} />}
      {term?.enabled && !hasLimit && <p>{t('TERMS_RENAME_HINT')}</p>}
      {requiredFirst(locales).map((locale, index) => (
        <TextField
          key={locale}
          label={labelOf(locale)}
          lang={toLanguageTag(locale)}
          required={REQUIRED_LOCALES.includes(locale)}
          autoComplete="off"
          data-autofocus={index === 0 || undefined}
          {...form.field(`names.${locale}`)}
        />
      ))}
      {!hasLimit && (
        <Checkbox
          label={t('TERMS_PASSES')}
          hint={t('TERMS_PASSES_HINT')}
          {...form.field('passes')}
        />
      )}
      {hasLimit && (
        <TextField
          label={t('TERMS_LIMIT')}
          inputMode="decimal"
          autoComplete="off"
          required
          {...form.field('limitPercent')}
        />
      )}
    </FormDialog>
  );
}
