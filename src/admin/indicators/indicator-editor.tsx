import type { ReactNode } from 'react';
import type { Outline } from '@/core/contract/entries';
import { getIndicator, saveIndicator, type AdminIndicator } from '@/core/contract/indicators';
import { INDICATOR_CATEGORIES } from '@/core/domain/catalogue/catalogue';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { SelectField } from '@/ui/select-field';
import { describeEntry } from '../entries/describe-entry';
import { EditorPage } from '../entries/editor-page';
import { EntryForm } from '../entries/entry-form';
import {
  copiedId,
  useEditorTarget,
  useOpenedValues,
  type EditorTarget,
} from '../entries/use-editor-target';
import { useReturnToList } from '../entries/use-return-to-list';
import { useEditor } from '../kit/use-editor';
import { useRead, useWrite } from '../kit/use-endpoint';
import { indicatorSchema, toIndicatorValues } from './indicator-values';

interface IndicatorFormProps {
  target: EditorTarget;
  indicator: AdminIndicator | undefined;
  outline: Outline;
}

function IndicatorForm({ target, indicator, outline }: IndicatorFormProps): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const { api } = useAccount();
  const { locales, products } = outline;
  const opened = useOpenedValues(target, toIndicatorValues(indicator, locales));
  const save = useWrite(saveIndicator, { refetch: false, creates: true });
  const leave = useReturnToList('/admin/indicators');

  const editor = useEditor({
    schema: indicatorSchema(opened),
    defaultValues: opened,
    async onSubmit(body) {
      await save.mutateAsync({ body: { ...body, copyOf: copiedId(target) } });
      await leave.afterSave();
    },
    async reload() {
      const stored = await api.call(getIndicator, { query: { id: target.id } });
      return toIndicatorValues(stored, locales);
    },
    describe: (values) => describeEntry(values, language, products),
  });

  return (
    <EntryForm
      editor={editor}
      list="indicators"
      opened={opened}
      others={products}
      onCancel={leave.cancel}
      kindFields={
        <SelectField label={t('ENTRY_CATEGORY')} {...editor.field('kind')}>
          {INDICATOR_CATEGORIES.map((category) => (
            <option key={category} value={category}>
              {t(`CATEGORY_${category}`)}
            </option>
          ))}
        </SelectField>
      }
    />
  );
}

export function IndicatorEditor(): ReactNode {
  const { t } = useLanguage();
  const target = useEditorTarget();
  const stored = useRead(getIndicator, {
    query: { id: target.id },
    enabled: target.mode !== 'new',
  });
  const titles = {
    new: t('INDICATOR_NEW'),
    edit: t('INDICATOR_EDIT'),
    clone: t('INDICATOR_CLONE'),
  };
  return (
    <EditorPage target={target} stored={stored} titles={titles}>
      {(indicator, outline) => (
        <IndicatorForm target={target} indicator={indicator} outline={outline} />
      )}
    </EditorPage>
  );
}
