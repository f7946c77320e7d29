import type { ReactNode } from 'react';
import * as v from 'valibot';
import { LotSchema } from '@/core/domain/jar/batch';
import { DaySchema } from '@/core/domain/values';
import { noteOnShelf } from '@/device/db/shelf';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { TextField } from '@/ui/text-field';
import { LOT_INPUT } from './lot-input';

const BottleSchema = v.object({ lot: LotSchema, expiresOn: v.union([v.literal(''), DaySchema]) });

interface BottleDialogProps {
  productId: number;
  /** What the fields start with. */
  bottle?: { lot: string; expiresOn?: string | null };
  onClose: () => void;
}

/** Notes a product's open bottle, which also puts it back in stock. */
export function BottleDialog({ productId, bottle, onClose }: BottleDialogProps): ReactNode {
  const { t, nameOf } = useLanguage();
  const { store } = useAccount();
  const product = useCatalogue().products.get(productId);
  const form = useSchemaForm({
    schema: BottleSchema,
    defaultValues: { lot: bottle?.lot ?? '', expiresOn: bottle?.expiresOn ?? '' },
    async onSubmit({ lot, expiresOn }) {
      const note = { productId, lot, expiresOn: expiresOn || null, isOutOfStock: false };
      await noteOnShelf(store, note, now());
      onClose();
    },
  });
  return (
    <FormDialog title={nameOf(product)} form={form} onClose={onClose}>
      <TextField
        data-autofocus
        label={t('SHELF_LOT')}
        hint={t('SHELF_LOT_HINT')}
        {...LOT_INPUT}
        {...form.field('lot')}
      />
      <TextField type="date" label={t('SHELF_EXPIRY')} {...form.field('expiresOn')} />
    </FormDialog>
  );
}
