import type { ReactNode } from 'react';
import * as v from 'valibot';
import type { TextType } from '@/core/contract/text-types';
import { saveTextSource } from '@/core/contract/translations';
import { FINAL_FALLBACK, LocaleKeySchema, toLocale, type LocaleKey } from '@/core/domain/locale';
import { useLanguage } from '@/hooks/use-language';
import { FieldGrid } from '@/ui/form/field-grid';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { SelectField } from '@/ui/select-field';
import { TextArea } from '@/ui/text-area';
import { TextField } from '@/ui/text-field';
import { useWrite } from '../kit/use-endpoint';
import { LocaleOptions } from './locale-options';

const { entries } = saveTextSource.body;

const NewKeySchema = v.object({
  ...entries,
  locale: v.pipe(LocaleKeySchema, v.transform(toLocale)),
  comment: v.pipe(entries.comment.wrapped, v.nonEmpty()),
});

interface NewKeyDialogProps {
  locales: readonly LocaleKey[];
  types: readonly TextType[];
  onCreated: (key: string) => void;
  onClose: () => void;
}

export function NewKeyDialog({ locales, types, onCreated, onClose }: NewKeyDialogProps): ReactNode {
  const { t } = useLanguage();
  const save = useWrite(saveTextSource, { creates: true });
  const locale = locales.includes(FINAL_FALLBACK) ? FINAL_FALLBACK : locales[0];
  const form = useSchemaForm({
    schema: NewKeySchema,
    defaultValues: {
      key: '',
      textType: 'INTERFACE',
      locale,
      value: '',
      comment: '',
      isNewKey: true,
    },
    async onSubmit(body) {
      await save.mutateAsync({ body });
      onCreated(body.key);
      onClose();
    },
  });
  return (
    <FormDialog form={form} title={t('TRANSLATION_NEW')} width="prose" onClose={onClose}>
      <TextField
        label={t('TRANSLATION_KEY')}
        required
        data-autofocus
        autoComplete="off"
        spellCheck={false}
        {...form.field('key')}
      />
      <FieldGrid>
        <SelectField label={t('TRANSLATION_TYPE')} {...form.field('textType')}>
          {types.map((type) => (
            <option key={type} value={type}>
              {t(`TEXT_TYPE_${type}`)}
            </option>
          ))}
        </SelectField>
        <SelectField label={t('LANGUAGES_LANGUAGE')} {...form.field('locale')}>
          <LocaleOptions locales={locales} />
        </SelectField>
      </FieldGrid>
      <TextArea label={t('TRANSLATION_TEXT')} required dir="auto" {...form.field('value')} />
      <TextField
        label={t('TRANSLATION_COMMENT')}
        hint={t('TRANSLATION_COMMENT_HINT')}
        required
        autoComplete="off"
        {...form.field('comment')}
      />
    </FormDialog>
  );
}
