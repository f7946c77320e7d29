import { Grid } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import * as v from 'valibot';
import { dayOf } from '@/core/domain/day';
import { REACTION_SEVERITIES, ReactionSchema, SYMPTOMS } from '@/core/domain/reaction/reaction';
import { reactionType } from '@/core/records/reaction';
import type { SavedBatch } from '@/device/db/batches';
import { saveRecord } from '@/device/db/write-records';
import { FieldGroup } from '@/entities/client/field-group';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Checkbox } from '@/ui/checkbox';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { notify } from '@/ui/notify';
import { SegmentedControl } from '@/ui/segmented-control';
import { TextArea } from '@/ui/text-area';
import { Advice } from './advice';
import { isPossibleDay, JAR_AND_DAY, JarAndDay } from './jar-and-day';

const schemaFor = (jars: readonly SavedBatch[]) =>
  v.pipe(
    v.object({
      ...JAR_AND_DAY,
      ...v.pick(ReactionSchema, ['symptoms', 'severity', 'note']).entries,
    }),
    v.forward(
      v.partialCheck(
        [['batchUuid'], ['day']],
        (values) => isPossibleDay(jars, values),
        'REACTION_DAY_RANGE',
      ),
      ['day'],
    ),
  );

interface RecordDialogProps {
  clientUuid: string;
  /** The first is preselected. */
  jars: readonly SavedBatch[];
  patchTestUuid?: string;
  /** With the reaction's uuid, if one was saved. */
  onClose: (uuid?: string) => void;
}

export function RecordDialog(props: RecordDialogProps): ReactNode {
  const { clientUuid, patchTestUuid = null, onClose } = props;
  const { t } = useLanguage();
  const { store } = useAccount();
  // A sync must not change the list beneath a choice.
  const [jars] = useState(props.jars);
  const form = useSchemaForm({
    schema: schemaFor(jars),
    defaultValues: { batchUuid: jars[0]?.uuid, day: dayOf(now()), symptoms: [], note: '' },
    async onSubmit({ day, ...values }) {
      const jar = jars.find(({ uuid }) => uuid === values.batchUuid);
      const reaction = { ...jar, ...values, clientUuid, patchTestUuid, noticedOn: day };
      const content = v.parse(ReactionSchema, reaction);
      const saved = await saveRecord(store, reactionType, { content, now: now() });
      if (!saved) notify({ type: 'ERROR', message: t('CLIENT_GONE') });
      onClose(saved?.uuid);
    },
  });
  const { control, setValue } = form.methods;
  const [symptoms, severity] = useWatch({ control, name: ['symptoms', 'severity'] });

  return (
    <FormDialog title={t('REACTION_RECORD')} width="prose" form={form} onClose={() => onClose()}>
      <JarAndDay jars={jars} dayLabel={t('REACTION_NOTICED_ON')} field={form.field} />
      <FieldGroup label={t('REACTION_SYMPTOMS')} error={form.errorOf('symptoms')}>
        <Grid templateColumns="repeat(auto-fill, minmax(min(12rem, 100%), 1fr))" columnGap="4">
          {SYMPTOMS.map((symptom) => (
            <Checkbox
              key={symptom}
              label={t(`REACTION_SYMPTOM_${symptom}`)}
              value={symptom}
              {...form.methods.register('symptoms')}
            />
          ))}
        </Grid>
      </FieldGroup>
      <FieldGroup label={t('REACTION_SEVERITY')} error={form.errorOf('severity')}>
        <SegmentedControl
          label={t('REACTION_SEVERITY')}
          options={REACTION_SEVERITIES.map((value) => ({
            value,
            label: t(`REACTION_SEVERITY_${value}`),
          }))}
          value={severity}
          onChange={(value) => setValue('severity', value, { shouldValidate: true })}
        />
      </FieldGroup>
      {(symptoms.length > 0 || severity) && <Advice signs={{ symptoms, severity }} />}
      <TextArea label={t('REACTION_NOTE')} rows={2} {...form.field('note')} />
    </FormDialog>
  );
}
