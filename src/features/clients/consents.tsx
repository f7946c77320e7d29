import { Box, Flex, chakra } from '@chakra-ui/react';
import { Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PURPOSES, type Purpose } from '@/core/domain/consent/consent';
import { noonOf } from '@/core/domain/day';
import { CHOICE_LABELS, PURPOSE_LABELS } from '@/core/i18n/consent-wording';
import type { SavedClient } from '@/device/db/clients';
import type { ClientConsents } from '@/device/db/consents';
import { HandOverButton } from '@/entities/consent/hand-over-button';
import { useConsents } from '@/entities/consent/use-consents';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { IconButton } from '@/ui/icon-button';
import { WithdrawDialog } from './withdraw-dialog';

interface ConsentsProps {
  client: SavedClient;
  onPrint: (consent: ClientConsents['records'][number]) => void;
  onWithdrawn: (purpose: Purpose) => void;
}

/** The client's three choices, and the records behind them. */
export function Consents({ client, onPrint, onWithdrawn }: ConsentsProps): ReactNode {
  const { t, format } = useLanguage();
  const consents = useConsents(client.uuid);
  const [withdrawing, setWithdrawing] = useState<Purpose>();
  if (!consents) return null;
  const { choices, records } = consents;

  function titleOf(record: ClientConsents['records'][number]): string {
    const date = format.dateTime(record.statedAt);
    if (record.signature) return t('CONSENT_SIGNED_ON', { date });
    const withdrawn = PURPOSES.filter((purpose) => record.choices[purpose] === false);
    const names = withdrawn.map((purpose) => t(PURPOSE_LABELS[purpose]));
    return [...names, t('CONSENT_WITHDRAWN_ON', { date })].join(' · ');
  }

  return (
    <Card display="flex" flexDirection="column" gap="3">
      <Flex as="ul" aria-label={t('CONSENTS')} direction="column" gap="2">
        {PURPOSES.map((purpose) => (
          <Flex as="li" key={purpose} align="center" justify="space-between" gap="2">
            <Box minW={0}>
              <chakra.p textStyle="eyebrow" color="fg.muted">
                {t(PURPOSE_LABELS[purpose])}
              </chakra.p>
              <p>{t(CHOICE_LABELS[choices[purpose]])}</p>
            </Box>
            {choices[purpose] === 'given' && (
              <Button
                variant="quiet"
                flexShrink={0}
                aria-label={`${t('CONSENT_WITHDRAW')}: ${t(PURPOSE_LABELS[purpose])}`}
                onClick={() => setWithdrawing(purpose)}
              >
                {t('CONSENT_WITHDRAW')}
              </Button>
            )}
          </Flex>
        ))}
      </Flex>
      <Box pt="2" borderTopWidth="1px" fontSize="sm" color="fg.muted" _empty={{ display: 'none' }}>
        {records.map((record) => {
          const title = titleOf(record);
          return (
            <Flex key={record.uuid} align="center" justify="space-between" gap="2">
              {title}
              <IconButton
                icon={Printer}
                label={t('CONSENT_PRINT', { title })}
                onClick={() => onPrint(record)}
              />
            </Flex>
          );
        })}
        {client.consentDate && (
          <p>{t('CONSENT_PAPER_DATED', { date: format.date(noonOf(client.consentDate)) })}</p>
        )}
      </Box>
      {/* A card that waits has this button at the top of its page. */}
      {choices.healthData !== 'unasked' && <HandOverButton clientUuid={client.uuid} />}
      {withdrawing && (
        <WithdrawDialog
          client={client}
          purpose={withdrawing}
          onWithdrawn={() => onWithdrawn(withdrawing)}
          onClose={() => setWithdrawing(undefined)}
        />
      )}
    </Card>
  );
}
