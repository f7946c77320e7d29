import { PURPOSES, type Consent } from '@/core/domain/consent/consent';
import { toLanguageTag } from '@/core/domain/locale';
import { referenceOf } from '@/core/domain/reference';
import { legalLines } from '@/core/i18n/legal-text';
import { localeName } from '@/core/i18n/locale-names';
import type { Context, Entry, Stored } from './section';

/** The wording is the record's own, whatever the texts say today. */
export function describeConsent(consent: Stored<Consent>, { translator, format }: Context): Entry {
  const { t, locale } = translator;
  const { wording, choices, signature, statedAt } = consent;
  const no = t(signature ? 'CONSENT_NO' : 'CONSENT_WITHDRAWN');
  const answers = PURPOSES.filter((purpose) => choices[purpose] !== undefined).map((purpose) => ({
    label: choices[purpose] ? t('CONSENT_YES') : no,
    value: wording[purpose],
  }));
  const time = new Date(statedAt).toLocaleTimeString(`${toLanguageTag(locale)}-u-nu-latn`, {
    timeStyle: 'long',
  });
  return {
    heading: t(signature ? 'CONSENT_SIGNED_ON' : 'CONSENT_WITHDRAWN_ON', {
      date: format.date(statedAt),
    }),
    text: legalLines(wording.text),
    facts: [
      ...answers,
      { label: t('FILE_TIME'), value: time },
      { label: t('CLIENT_LANGUAGE'), value: localeName(consent.language, locale) },
      { label: t('FILE_REFERENCE'), value: referenceOf(consent.uuid) },
    ],
    ...(signature && {
      signature: {
        label: t(signature.kind === 'typed' ? 'CONSENT_SIGNATURE_TYPED' : 'CONSENT_SIGNATURE'),
        value: signature,
      },
    }),
  };
}
