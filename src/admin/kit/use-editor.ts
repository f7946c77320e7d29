import { useState } from 'react';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import type * as v from 'valibot';
import { isRefusal } from '@/device/api/errors';
import { useSchemaForm, type SchemaForm } from '@/ui/form/use-schema-form';
import { changesOf, merge, type Change, type Fact } from './three-way';

interface EditorOptions<Values extends FieldValues, Output> {
  schema: v.GenericSchema<Values, Output>;
  /** They include the version that a save sends. */
  defaultValues: NoInfer<Values>;
  onSubmit: (values: Output) => unknown;
  /** Reads the record as it is stored now. */
  reload: () => Promise<NoInfer<Values>>;
  describe: (values: NoInfer<Values>) => Fact[];
}

export interface Editor<Values extends FieldValues, Output> extends SchemaForm<Values, Output> {
  dirty: boolean;
  /** What somebody else changed, once a save has turned out stale. */
  changes: Change[] | undefined;
  /** For an editor that stays open after a save: goes on from what is stored. */
  reopen: (stored: Values) => void;
}

/** A form that, after a stale save, lays the user's edits over the stored record to save again. */
export function useEditor<Values extends FieldValues, Output>(
  options: EditorOptions<Values, Output>,
): Editor<Values, Output> {
  const { schema, defaultValues, onSubmit, reload, describe } = options;
  const [opened, setOpened] = useState(defaultValues);
  const [changes, setChanges] = useState<Change[]>();
  const form = useSchemaForm({
    schema,
    defaultValues: opened as DefaultValues<Values>,
    onSubmit: save,
  });

  function reopen(stored: Values): void {
    setOpened(stored);
    form.methods.reset(stored);
  }

  async function catchUp(): Promise<void> {
    const theirs = await reload();
    const mine = form.methods.getValues();
    const merged = merge({ opened, mine, theirs });
    setChanges(
      changesOf({ opened: describe(opened), mine: describe(merged), theirs: describe(theirs) }),
    );
    reopen(theirs);
    form.methods.reset(merged, { keepDefaultValues: true });
  }

  async function save(values: Output): Promise<void> {
    setChanges(undefined);
    try {
      await onSubmit(values);
    } catch (error) {
      if (!isRefusal(error, 'STALE')) throw error;
      await catchUp();
    }
  }
  return { ...form, changes, reopen, dirty: form.methods.formState.isDirty };
}
