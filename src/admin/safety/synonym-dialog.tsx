import type { ReactNode } from 'react';
import * as v from 'valibot';
import {
  getSynonyms,
  PostedSynonymsSchema,
  saveSynonyms,
  SynonymNamesSchema,
  type SynonymGroup,
} from '@/core/contract/synonyms';
import { MAX_PASTED_LENGTH } from '@/core/domain/catalogue/composition';
import { parseIngredientList } from '@/core/domain/catalogue/ingredient-list';
import { MAX_INGREDIENT_NAME_LENGTH } from '@/core/domain/catalogue/safety-data';
import { text } from '@/core/domain/values';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { notify } from '@/ui/notify';
import { TextArea } from '@/ui/text-area';
import { StaleNotice } from '../kit/stale-notice';
import { useEditor } from '../kit/use-editor';
import { useWrite } from '../kit/use-endpoint';

const ValuesSchema = v.object({
  ...PostedSynonymsSchema.entries,
  names: v.pipe(
    text(MAX_PASTED_LENGTH),
    v.transform((typed) =>
      parseIngredientList(typed.replaceAll('\n', ';')).map(({ inci }) => inci),
    ),
    // Checked here, since the field can show no error of a single name.
    v.check(
      (names) => names.every(({ length }) => length <= MAX_INGREDIENT_NAME_LENGTH),
      'ERROR_SYNONYM_TOO_LONG',
    ),
    SynonymNamesSchema,
  ),
});

const toValues = (group: SynonymGroup | undefined): v.InferInput<typeof ValuesSchema> => ({
  id: group?.id,
  version: group?.version,
  names: group?.names.join('\n') ?? '',
});

interface SynonymDialogProps {
  /** Undefined for a new one. */
  group: SynonymGroup | undefined;
  onClose: () => void;
}

export function SynonymDialog({ group, onClose }: SynonymDialogProps): ReactNode {
  const { t } = useLanguage();
  const { api } = useAccount();
  const save = useWrite(saveSynonyms);
  const form = useEditor({
    schema: ValuesSchema,
    defaultValues: toValues(group),
    async onSubmit(body) {
      await save.mutateAsync({ body });
      notify({ type: 'SUCCESS', message: t('ADMIN_SAVED') });
      onClose();
    },
    reload: async () => toValues((await api.call(getSynonyms)).find(({ id }) => id === group?.id)),
    describe: ({ names }) => [{ label: t('SYNONYMS_NAMES'), value: names }],
  });
  const title = group ? t('ADMIN_EDIT_NAMED', { name: group.names[0] ?? '' }) : t('SYNONYMS_JOIN');
  return (
    <FormDialog form={form} title={title} onClose={onClose}>
      {form.changes && <StaleNotice changes={form.changes} />}
      <TextArea
        label={t('SYNONYMS_NAMES')}
        hint={t('SYNONYMS_NAMES_HINT')}
        rows={5}
        spellCheck={false}
        required
        data-autofocus
        {...form.field('names')}
      />
    </FormDialog>
  );
}
