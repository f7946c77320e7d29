import type { Purpose, Wording } from '@/core/domain/consent/consent';
import type { Choice } from '@/core/domain/consent/present-choices';
import type { MessageKey } from './keys';
import type { Translator } from './translator';

const choicesIn = ({ t }: Translator): Omit<Wording, 'text'> => ({
  healthData: t('LEGAL_CONSENT_HEALTH_DATA'),
  photos: t('LEGAL_CONSENT_PHOTOS'),
  statistics: t('LEGAL_CONSENT_STATISTICS'),
});

/** What a client reads before signing. The screen shows this very value, and the record keeps it. */
export function consentWording(translator: Translator, salonName = ''): Wording {
  const salon = salonName || translator.t('CONSENT_THIS_SALON');
  return { text: translator.t('LEGAL_CONSENT_TEXT', { salon }), ...choicesIn(translator) };
}

export const withdrawalWording = (translator: Translator): Wording => ({
  text: translator.t('CONSENT_WITHDRAWAL_TEXT'),
  ...choicesIn(translator),
});

export const PURPOSE_LABELS: Record<Purpose, MessageKey> = {
  healthData: 'CONSENT_FOR_HEALTH_DATA',
  photos: 'CONSENT_FOR_PHOTOS',
  statistics: 'CONSENT_FOR_STATISTICS',
};

export const CHOICE_LABELS: Record<Choice, MessageKey> = {
  given: 'CONSENT_GIVEN',
  refused: 'CONSENT_REFUSED',
  unasked: 'CONSENT_UNASKED',
};
