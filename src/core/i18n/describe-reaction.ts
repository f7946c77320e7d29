import type { Reaction } from '@/core/domain/reaction/reaction';
import type { Translator } from './translator';

export const describeSymptoms = (
  { symptoms }: Pick<Reaction, 'symptoms'>,
  { t }: Pick<Translator, 't'>,
): string => symptoms.map((symptom) => t(`REACTION_SYMPTOM_${symptom}`)).join(' · ');
