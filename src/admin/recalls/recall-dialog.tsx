import type { ReactNode } from 'react';
import * as v from 'valibot';
import type { Outline } from '@/core/contract/entries';
import { createRecall } from '@/core/contract/recalls';
import { toLanguageTag } from '@/core/domain/locale';
import { useLanguage } from '@/hooks/use-language';
import { Checkbox } from '@/ui/checkbox';
import { FormDialog } from '@/ui/form/form-dialog';
import { AS_ID, useSchemaForm } from '@/ui/form/use-schema-form';
import { notify } from '@/ui/notify';
import { SelectField } from '@/ui/select-field';
import { TextArea } from '@/ui/text-area';
import { useWrite } from '../kit/use-endpoint';

const { productId, lots, message } = createRecall.body.entries;

/** Lots are pasted from a column or a row, or typed as a list. Left joined, they would match no jar. */
const lotsIn = (typed: string): string[] => typed.split(/[\n\t,;]/).filter((lot) => lot.trim());

const FormSchema = v.pipe(
  v.object({ productId, isWhole: v.boolean(), lots: v.string(), message }),
  v.forward(
    v.rawCheck(({ dataset, addIssue }) => {
      if (!dataset.typed || dataset.value.isWhole) return;
      const typed = lotsIn(dataset.value.lots);
      // An empty box must never recall the whole product.
      if (typed.length === 0) addIssue({ message: 'ERROR_REQUIRED' });
      if (!v.is(lots, typed)) addIssue({ message: 'ERROR_RECALL_LOTS' });
    }),
    ['lots'],
  ),
);

interface RecallDialogProps {
  products: Outline['products'];
  /** From a lot in the reaction reports. */
  preset: { productId: number | undefined; lots: string };
  onClose: () => void;
}

export function RecallDialog({ products, preset, onClose }: RecallDialogProps): ReactNode {
  const { t, locale } = useLanguage();
  const create = useWrite(createRecall);
  const form = useSchemaForm({
    schema: FormSchema,
    defaultValues: { ...preset, isWhole: false, message: '' },
    async onSubmit({ isWhole, ...values }) {
      await create.mutateAsync({ body: { ...values, lots: isWhole ? [] : lotsIn(values.lots) } });
      notify({ type: 'SUCCESS', message: t('RECALLS_STARTED') });
      onClose();
    },
  });
  const { compare } = new Intl.Collator(toLanguageTag(locale));
  function labelOf({ id, name, enabled }: Outline['products'][number]): string {
    if (!products.some((other) => other.id !== id && compare(other.name, name) === 0)) return name;
    return `${enabled ? name : t('ENTRY_NAME_DISABLED', { name })} #${id}`;
  }
  return (
    <FormDialog
      form={form}
      title={t('RECALLS_NEW')}
      submitLabel={t('RECALLS_SEND')}
      onClose={onClose}
    >
      <SelectField label={t('RECALLS_PRODUCT')} required {...form.field('productId', AS_ID)}>
        <option value="">{t('RECALLS_CHOOSE')}</option>
        {products
          .toSorted((one, other) => compare(one.name, other.name))
          .map((product) => (
            <option key={product.id} value={product.id}>
              {labelOf(product)}
            </option>
          ))}
      </SelectField>
      <Checkbox label={t('RECALLS_WHOLE')} {...form.field('isWhole')} />
      {!form.methods.watch('isWhole') && (
        <TextArea
          label={t('RECALLS_LOTS')}
          hint={t('RECALLS_LOTS_HINT')}
          required
          {...form.field('lots')}
        />
      )}
      <TextArea
        label={t('RECALLS_MESSAGE')}
        hint={t('RECALLS_MESSAGE_HINT')}
        required
        {...form.field('message')}
      />
    </FormDialog>
  );
}
