import { noonOf } from '@/core/domain/day';
import { batchNumberOf } from '@/core/domain/jar/batch';
import type { PatchTest, Reaction } from '@/core/domain/reaction/reaction';
import { describeSymptoms } from '@/core/i18n/describe-reaction';
import { reactionType } from '@/core/records/reaction';
import type { Fact } from '../sheet';
import type { Context, Entry, Stored } from './section';

const jarFact = ({ batchUuid, mixedOn }: Reaction | PatchTest, { translator }: Context): Fact => ({
  label: translator.t('HANDOVER_JAR_NUMBER'),
  value: batchNumberOf({ uuid: batchUuid, mixedOn }),
});

export function describeReaction(reaction: Stored<Reaction>, context: Context): Entry {
  const { t } = context.translator;
  const { noticedOn, severity, note, patchTestUuid, isReported, isWithdrawn } = reaction;
  const day = context.format.date(noonOf(noticedOn));
  const report = t(isWithdrawn ? 'REPORT_WITHDRAWN' : 'REPORT_MADE');
  return {
    heading: patchTestUuid ? `${day} · ${t('PATCH_TEST')}` : day,
    facts: [
      jarFact(reaction, context),
      { label: t('REACTION_SYMPTOMS'), value: describeSymptoms(reaction, context.translator) },
      { label: t('REACTION_SEVERITY'), value: t(`REACTION_SEVERITY_${severity}`) },
      { label: t('REACTION_NOTE'), value: note },
      { label: t('REPORT'), value: isReported ? report : '' },
    ],
  };
}

export function describePatchTest(test: Stored<PatchTest>, context: Context): Entry {
  const { t } = context.translator;
  const reactions = context.records?.get(reactionType.type) ?? [];
  const hasReacted = reactions.some(({ patchTestUuid }) => patchTestUuid === test.uuid);
  const quiet = test.isClear ? t('PATCH_TEST_CLEAR') : '';
  return {
    heading: context.format.date(noonOf(test.appliedOn)),
    facts: [
      jarFact(test, context),
      { label: t('PATCH_TEST_RESULT'), value: hasReacted ? t('PATCH_TEST_REACTED') : quiet },
    ],
  };
}
