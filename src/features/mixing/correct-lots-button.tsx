import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { LotSchema } from '@/core/domain/jar/batch';
import { correctLots, type CorrectedBatch } from '@/device/db/lot-corrections';
import { LOT_INPUT } from '@/entities/shelf/lot-input';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { notify } from '@/ui/notify';
import { TextField } from '@/ui/text-field';

const LotsSchema = v.object({ lots: v.array(LotSchema) });

function CorrectionDialog({
  batch,
  onClose,
}: {
  batch: CorrectedBatch;
  onClose: () => void;
}): ReactNode {
  const { t, nameOf } = useLanguage();
  const { store } = useAccount();
  const { products } = useCatalogue();
  // As the dialog opened: a field that is left alone must not undo a colleague's correction.
  const [parts] = useState(() => [
    ...new Map(batch.components.map((part) => [part.productId, part])).values(),
  ]);
  const form = useSchemaForm({
    schema: LotsSchema,
    defaultValues: { lots: parts.map(({ lot }) => lot) },
    async onSubmit({ lots: typed }) {
      const changed = parts.flatMap(({ productId, lot }, index) => {
        const wanted = typed[index] ?? lot;
        return wanted === lot ? [] : [[productId, wanted] as const];
      });
      const lots = Object.fromEntries(changed);
      const isThere = await correctLots(store, { batchUuid: batch.uuid, lots, now: now() });
      if (!isThere) notify({ type: 'ERROR', message: t('MIXING_NO_BATCH') });
      onClose();
    },
  });
  return (
    <FormDialog title={t('LOT_CORRECT')} form={form} onClose={onClose}>
      <p>{t('LOT_CORRECT_HINT')}</p>
      {parts.map(({ productId, name }, index) => (
        <TextField
          key={productId}
          label={t('MIXING_LOT_OF', {
            product: products.has(productId) ? nameOf(products.get(productId)) : name,
          })}
          {...LOT_INPUT}
          {...form.field(`lots.${index}`)}
        />
      ))}
    </FormDialog>
  );
}

export function CorrectLotsButton({ batch }: { batch: CorrectedBatch }): ReactNode {
  const { t } = useLanguage();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" icon={Pencil} mt="4" onClick={() => setOpen(true)}>
        {t('LOT_CORRECT')}
      </Button>
      {isOpen && <CorrectionDialog batch={batch} onClose={() => setOpen(false)} />}
    </>
  );
}
