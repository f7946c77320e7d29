import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { disagreementsIn, type Disagreement } from '@/core/domain/client/client-facts';
import { noonOf } from '@/core/domain/day';
import { localeName } from '@/core/i18n/locale-names';
import { chooseClientValue, type SavedClient } from '@/device/db/clients';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { useStorageWrite } from '@/ui/use-storage-write';

const LABELS = {
  name: 'CLIENT_NAME',
  contact: 'CLIENT_CONTACT',
  language: 'CLIENT_LANGUAGE',
  consentDate: 'CLIENT_CONSENT',
  phone: 'CLIENT_PHONE',
  email: 'CLIENT_EMAIL',
  birthDate: 'CLIENT_BIRTH_DATE',
} as const;

/** The values that two tablets gave one field, until someone chooses. */
export function Disagreements({ client }: { client: SavedClient }): ReactNode {
  const { t, format, locale } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();

  function inWords(field: Disagreement['field'], value: string): string {
    if (field === 'language') return localeName(value, locale);
    const isDay = field === 'consentDate' || field === 'birthDate';
    return isDay && value ? format.date(noonOf(value)) : value;
  }

  return disagreementsIn(client.base).map(({ field, values }) => (
    <Alert key={field} tone="warning" title={t('CLIENT_DISAGREES', { field: t(LABELS[field]) })}>
      <Flex wrap="wrap" gap="2" mt="2">
        {values.map((value) => (
          <Button
            key={value}
            maxW="full"
            whiteSpace="normal"
            overflowWrap="anywhere"
            onClick={() =>
              write(chooseClientValue(store, { seen: client, field, value, now: now() }))
            }
          >
            {t('CLIENT_KEEP_VALUE', { value: inWords(field, value) })}
          </Button>
        ))}
      </Flex>
    </Alert>
  ));
}
