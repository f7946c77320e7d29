import type { ClientDetails } from '@/core/domain/client/client';
import { PURPOSES, type Purpose } from '@/core/domain/consent/consent';
import type { Choice } from '@/core/domain/consent/present-choices';
import { noonOf } from '@/core/domain/day';
import { referenceOf } from '@/core/domain/reference';
import { CHOICE_LABELS, PURPOSE_LABELS } from '@/core/i18n/consent-wording';
import type { MessageKey } from '@/core/i18n/keys';
import { localeName } from '@/core/i18n/locale-names';
import type { Context, Entry } from './section';

export function describeCard(
  { client, choices }: { client: ClientDetails; choices: Record<Purpose, Choice> },
  { catalogue, translator, format }: Context,
): Entry {
  const { t, nameOf, locale } = translator;
  const day = (value: string | null | undefined): string =>
    value ? format.date(noonOf(value)) : '';
  // By field, so that the compiler rejects a new detail of the card until it is printed.
  const details: Record<
    keyof ClientDetails,
    [label: MessageKey, value: string | string[] | undefined]
  > = {
    name: ['CLIENT_NAME', client.name],
    birthDate: ['CLIENT_BIRTH_DATE', day(client.birthDate)],
    phone: ['CLIENT_PHONE', client.phone],
    email: ['CLIENT_EMAIL', client.email],
    contact: ['CLIENT_CONTACT', client.contact],
    language: ['CLIENT_LANGUAGE', client.language ? localeName(client.language, locale) : ''],
    cautionIds: [
      'CLIENT_CAUTIONS',
      client.cautionIds.map((id) => nameOf(catalogue.cautions?.get(id))),
    ],
    cautionsAskedOn: ['FILE_CAUTIONS_ASKED', client.cautionsAskedOn?.map(day)],
    medication: ['CLIENT_MEDICATION', client.medication],
    avoidedProductIds: [
      'CLIENT_AVOIDED',
      client.avoidedProductIds.map((id) => nameOf(catalogue.products.get(id))),
    ],
    avoidedIngredients: ['INGREDIENTS_AVOIDED', client.avoidedIngredients],
    notes: ['CLIENT_NOTES', client.notes],
    unreadNotesOf: ['NOTES_UNREAD_SINCE', client.unreadNotesOf?.map(day)],
    differentFrom: ['LOOK_ALIKE_TOLD_APART', client.differentFrom?.map((it) => referenceOf(it))],
    consentDate: ['CONSENT_ON_PAPER', day(client.consentDate)],
  };
  const present = PURPOSES.map(
    (purpose) => `${t(PURPOSE_LABELS[purpose])}: ${t(CHOICE_LABELS[choices[purpose]])}`,
  );
  return {
    heading: '',
    facts: [
      ...Object.values(details).map(([label, value = '']) => ({
        label: t(label),
        value: [value].flat().join('\n'),
      })),
      { label: t('CONSENTS'), value: present.join('\n') },
    ],
  };
}
