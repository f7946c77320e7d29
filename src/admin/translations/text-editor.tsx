import { Box, Flex, chakra } from '@chakra-ui/react';
import { useEffect, type ReactNode } from 'react';
import type * as v from 'valibot';
import { isEntryTextKey } from '@/core/contract/public-texts';
import {
  getTranslationPage,
  saveTextSource,
  type TranslatedKey,
} from '@/core/contract/translations';
import {
  FINAL_FALLBACK,
  SHIPPED_LOCALES,
  toLanguageTag,
  toLocale,
  type LocaleKey,
} from '@/core/domain/locale';
import { localeName } from '@/core/i18n/locale-names';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { FieldGrid } from '@/ui/form/field-grid';
import { notify } from '@/ui/notify';
import { TextArea } from '@/ui/text-area';
import { TextField } from '@/ui/text-field';
import { StaleNotice } from '../kit/stale-notice';
import { UnsavedGuard } from '../kit/unsaved-guard';
import { useEditor } from '../kit/use-editor';
import { useWrite } from '../kit/use-endpoint';
import { RemoveButton } from './remove-button';
import { SourceText } from './source-text';

const GROWS_WITH_TEXT = { fieldSizing: 'content', minH: '20', maxH: '60vh' };

interface TextEditorProps {
  row: TranslatedKey;
  locale: LocaleKey;
  onClose: () => void;
}

function valuesOf(
  { key, texts }: TranslatedKey,
  locale: LocaleKey,
): v.InferInput<typeof saveTextSource.body> {
  const { value = '', comment = '', version = 0 } = texts[locale] ?? {};
  return { key, locale: toLocale(locale), value, comment, version };
}

/** Edits one text in place, beside its English source. */
export function TextEditor({ row, locale, onClose }: TextEditorProps): ReactNode {
  const { t, locale: shownIn } = useLanguage();
  const { api } = useAccount();
  const save = useWrite(saveTextSource);
  const language = localeName(locale, shownIn);
  const editor = useEditor({
    schema: saveTextSource.body,
    defaultValues: valuesOf(row, locale),
    async onSubmit(body) {
      await save.mutateAsync({ body });
      notify({ type: 'SUCCESS', message: t('ADMIN_SAVED') });
      onClose();
    },
    async reload() {
      const query = { key: row.key, search: '', pageNo: 0, pageSize: 1 };
      const { keys } = await api.call(getTranslationPage, { query });
      return valuesOf(keys[0] ?? row, locale);
    },
    describe: ({ value, comment }) => [
      { label: language, value },
      { label: t('TRANSLATION_COMMENT'), value: comment ?? '' },
    ],
  });
  const { setFocus, setValue } = editor.methods;
  useEffect(() => setFocus('value'), [setFocus]);

  const { original, state } = row.texts[locale] ?? {};
  const isOwn =
    row.isCustom || isEntryTextKey(row.key) || !SHIPPED_LOCALES.some((each) => each === locale);
  const canFallBack =
    locale !== FINAL_FALLBACK && FINAL_FALLBACK in row.texts && locale in row.texts;
  const confirms = !editor.dirty && (state === 'model' || state === 'outdated');
  return (
    <chakra.form
      noValidate
      aria-label={t('TRANSLATION_EDIT', { key: row.key, language })}
      onSubmit={editor.submit}
      display="flex"
      flexDirection="column"
      gap="3"
      my="2"
      p="4"
      bg="bg"
      borderWidth="1px"
      rounded="md"
    >
      {editor.changes && <StaleNotice changes={editor.changes} />}
      <FieldGrid>
        <SourceText row={row} locale={locale} />
        <Flex direction="column" gap="3" minW={0}>
          <TextArea
            label={language}
            lang={toLanguageTag(locale)}
            dir="auto"
            required
            css={GROWS_WITH_TEXT}
            onKeyDown={(event) => {
              if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) editor.submit(event);
              if (event.key === 'Escape' && !editor.dirty) onClose();
            }}
            {...editor.field('value')}
          />
          <TextField
            label={t('TRANSLATION_COMMENT')}
            autoComplete="off"
            {...editor.field('comment')}
          />
        </Flex>
      </FieldGrid>
      {editor.failure && !editor.errorOf('value') && <Alert tone="danger">{editor.failure}</Alert>}
      <Flex wrap="wrap" gap="2">
        <Box flex="1">
          {original && (
            <Button
              variant="quiet"
              onClick={() =>
                setValue('value', original, { shouldDirty: true, shouldValidate: true })
              }
            >
              {t('TRANSLATION_RESTORE')}
            </Button>
          )}
          {isOwn && canFallBack && <RemoveButton row={row} locale={locale} onRemoved={onClose} />}
        </Box>
        <Button onClick={() => onClose()}>{t('ACTION_CANCEL')}</Button>
        <Button type="submit" variant="primary" busy={editor.busy}>
          {t(confirms ? 'TRANSLATION_CONFIRM' : 'ACTION_SAVE')}
        </Button>
      </Flex>
      {editor.dirty && <UnsavedGuard />}
    </chakra.form>
  );
}
