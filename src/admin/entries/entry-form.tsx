import type { ReactNode } from 'react';
import type { EntrySummary } from '@/core/contract/entries';
import { useLanguage } from '@/hooks/use-language';
import { Card } from '@/ui/card';
import { Switch } from '@/ui/switch';
import { EditorShell } from '../kit/editor-shell';
import type { Editor } from '../kit/use-editor';
import type { EntryValues } from './entry-values';
import type { EntryList } from './namesake-warning';
import { ScoreFields } from './score-fields';
import { TextFields } from './text-fields';

interface EntryFormProps<Values extends EntryValues, Output> {
  editor: Editor<Values, Output>;
  list: EntryList;
  opened: EntryValues;
  others: readonly EntrySummary[];
  onCancel: () => void;
  /** The selects that stand beside the enabled switch. */
  kindFields: ReactNode;
  /** Stands under those selects. */
  notice?: ReactNode;
  /** Sections that only this kind of entry has. */
  children?: ReactNode;
}

export function EntryForm<Values extends EntryValues, Output>(
  props: EntryFormProps<Values, Output>,
): ReactNode {
  const { list, opened, others, onCancel, kindFields, notice, children } = props;
  const { t } = useLanguage();
  // A form's type is invariant in its values, but only the shared ones are touched here.
  const editor = props.editor as unknown as Editor<EntryValues, EntryValues>;
  return (
    <EditorShell editor={editor} onCancel={onCancel}>
      <Card
        display="grid"
        gridTemplateColumns="repeat(auto-fill, minmax(min(19rem, 100%), 1fr))"
        columnGap="8"
        rowGap="4"
      >
        {kindFields}
        <Switch
          label={t('ADMIN_ENABLED')}
          hint={t('ENTRY_ENABLED_HINT')}
          {...editor.field('enabled')}
        />
      </Card>
      {notice}
      <TextFields form={editor} list={list} opened={opened} />
      {children}
      <ScoreFields methods={editor.methods} others={others} />
    </EditorShell>
  );
}
