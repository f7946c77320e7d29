import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { dayOf } from '@/core/domain/day';
import { PatchTestSchema } from '@/core/domain/reaction/reaction';
import { patchTestType } from '@/core/records/reaction';
import type { SavedBatch } from '@/device/db/batches';
import { saveRecord } from '@/device/db/write-records';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { notify } from '@/ui/notify';
import { isPossibleDay, JAR_AND_DAY, JarAndDay } from './jar-and-day';

interface PatchTestDialogProps {
  clientUuid: string;
  jars: readonly SavedBatch[];
  onClose: () => void;
}

export function PatchTestDialog(props: PatchTestDialogProps): ReactNode {
  const { clientUuid, onClose } = props;
  const { t } = useLanguage();
  const { store } = useAccount();
  const [jars] = useState(props.jars);
  const form = useSchemaForm({
    schema: v.pipe(
      v.object(JAR_AND_DAY),
      v.forward(
        v.check((values) => isPossibleDay(jars, values), 'REACTION_DAY_RANGE'),
        ['day'],
      ),
    ),
    defaultValues: { batchUuid: jars[0]?.uuid, day: dayOf(now()) },
    async onSubmit({ batchUuid, day }) {
      const mixedOn = jars.find(({ uuid }) => uuid === batchUuid)?.mixedOn;
      const content = v.parse(PatchTestSchema, { clientUuid, batchUuid, mixedOn, appliedOn: day });
      if (!(await saveRecord(store, patchTestType, { content, now: now() })))
        notify({ type: 'ERROR', message: t('CLIENT_GONE') });
      onClose();
    },
  });
  return (
    <FormDialog title={t('PATCH_TEST')} width="prose" form={form} onClose={onClose}>
      <p>{t('PATCH_TEST_HINT')}</p>
      <JarAndDay jars={jars} dayLabel={t('PATCH_TEST_APPLIED_ON')} field={form.field} />
    </FormDialog>
  );
}
