import { chakra, Flex, Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { MessageKey } from '@/core/i18n/keys';
import { useLanguage } from '@/hooks/use-language';
import { TitledCard } from '@/ui/titled-card';

interface AccountCardProps {
  title: string;
  lead: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function AccountCard({ title, lead, actions, children }: AccountCardProps): ReactNode {
  return (
    <TitledCard title={title} hint={lead}>
      {children}
      <Flex wrap="wrap" gap="2" mt="auto" _empty={{ display: 'none' }}>
        {actions}
      </Flex>
    </TitledCard>
  );
}

export function Facts({ facts }: { facts: [label: MessageKey, value: ReactNode][] }): ReactNode {
  const { t } = useLanguage();
  return (
    <dl>
      {facts.map(([label, value]) => (
        <Grid
          key={label}
          templateColumns={{ sm: '11rem minmax(0, 1fr)' }}
          columnGap="4"
          py="2"
          borderTopWidth="1px"
        >
          <chakra.dt color="fg.muted">{t(label)}</chakra.dt>
          <chakra.dd whiteSpace="pre-line" overflowWrap="anywhere">
            {value || (
              <chakra.span color="fg.muted" fontStyle="italic">
                {t('ACCOUNT_NOT_SET')}
              </chakra.span>
            )}
          </chakra.dd>
        </Grid>
      ))}
    </dl>
  );
}
