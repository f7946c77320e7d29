import { batchType } from '@/core/records/batch';
import { cardMergeType } from '@/core/records/card-merge';
import { consentType } from '@/core/records/consent';
import { formulaType } from '@/core/records/formula';
import { lotCorrectionType } from '@/core/records/lot-correction';
import { photoType } from '@/core/records/photo';
import { patchTestType, reactionType } from '@/core/records/reaction';
import { recallCallType } from '@/core/records/recall-call';
import { reminderType } from '@/core/records/reminder';
import { visitType } from '@/core/records/visit';
import { describeCardMerge } from './card-merge';
import { describeConsent } from './consent';
import { describeFormula, describeJar } from './formula';
import { describeLotCorrection } from './lot-correction';
import { describePhoto } from './photo';
import { describePatchTest, describeReaction } from './reaction';
import { describeRecallCall } from './recall-call';
import { describeReminder } from './reminder';
import { section, type Section } from './section';
import { describeVisit } from './visit';

/** What follows the card, in this order. A test fails for a type that names a client and has none. */
export const SECTIONS: readonly Section[] = [
  section(cardMergeType, 'MERGE_RECORD', describeCardMerge),
  section(consentType, 'CONSENTS', describeConsent),
  section(formulaType, 'FILE_FORMULAS', describeFormula),
  section(batchType, 'FILE_JARS', describeJar),
  section(lotCorrectionType, 'LOT_CORRECTIONS', describeLotCorrection),
  section(visitType, 'RATED_VISITS', describeVisit),
  section(patchTestType, 'PATCH_TESTS', describePatchTest),
  section(reactionType, 'REACTIONS', describeReaction),
  section(reminderType, 'REMINDERS', describeReminder),
  section(recallCallType, 'RECALL_CALLS', describeRecallCall),
  section(photoType, 'PHOTOS', describePhoto),
];
