import { Flex, Grid } from '@chakra-ui/react';
import { KeyRound, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { User } from '@/core/contract/user';
import { toLocaleKey, type Locale } from '@/core/domain/locale';
import { localeName } from '@/core/i18n/locale-names';
import { AccountCard, Facts } from '@/entities/account/account-card';
import { DeviceList } from '@/entities/account/device-list';
import { FirstDownload } from '@/entities/account/first-download';
import { LetterheadFacts } from '@/entities/account/letterhead-facts';
import { SecondFactorCard, useSecondFactor } from '@/entities/account/second-factor-card';
import { useProfile } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Flag } from '@/ui/flag';
import { Page } from '@/ui/page';
import { DetailsDialog } from './details-dialog';
import { PasswordDialog } from './password-dialog';
import { PdfDataDialog } from './pdf-data-dialog';

function LocaleFact({ value }: { value: Locale }): ReactNode {
  const { locale } = useLanguage();
  return (
    <Flex align="center" gap="2">
      <Flag locale={toLocaleKey(value)} />
      {localeName(toLocaleKey(value), locale)}
    </Flex>
  );
}

function Details({ user }: { user: User }): ReactNode {
  return (
    <Facts
      facts={[
        ['FIELD_EMAIL', user.email],
        ['FIELD_NAME', user.name],
        ['FIELD_SURNAME', user.surname],
        ['FIELD_COMPANY', user.companyName],
        ['FIELD_PHONE', user.phoneNo],
        ['FIELD_CUSTOMER_ID', user.customerId],
        ['FIELD_PREFERRED_LOCALE', <LocaleFact key="preferred" value={user.preferredLocale} />],
        ['FIELD_FALLBACK_LOCALE', <LocaleFact key="fallback" value={user.fallbackLocale} />],
      ]}
    />
  );
}

function AccountCards({ user }: { user: User }): ReactNode {
  const { t } = useLanguage();
  const [dialog, setDialog] = useState<'details' | 'password' | 'pdf'>();
  const factor = useSecondFactor();
  const close = (): void => setDialog(undefined);
  return (
    <Grid templateColumns={{ lg: '1fr 1fr' }} gap="5">
      <AccountCard
        title={t('ACCOUNT_DETAILS')}
        lead={t('ACCOUNT_DETAILS_LEAD')}
        actions={
          <>
            <Button icon={Pencil} onClick={() => setDialog('details')}>
              {t('ACCOUNT_DETAILS_EDIT')}
            </Button>
            <Button icon={KeyRound} onClick={() => setDialog('password')}>
              {t('ACCOUNT_PASSWORD_CHANGE')}
            </Button>
          </>
        }
      >
        <Details user={user} />
      </AccountCard>
      <AccountCard
        title={t('ACCOUNT_PDF')}
        lead={t(user.salon?.letterhead.companyName ? 'ACCOUNT_PDF_UNUSED' : 'ACCOUNT_PDF_LEAD')}
        actions={
          <Button icon={Pencil} onClick={() => setDialog('pdf')}>
            {t('ACCOUNT_PDF_EDIT')}
          </Button>
        }
      >
        <LetterheadFacts letterhead={user.pdfUserInfo} />
      </AccountCard>
      <SecondFactorCard factor={factor} />
      <AccountCard title={t('DEVICES')} lead={t('DEVICES_LEAD')}>
        {/* Turning the second factor on may end the other logins. */}
        <DeviceList key={factor.value?.isOn ? 'on' : 'off'} accountId={user.id} />
      </AccountCard>
      {dialog === 'details' && <DetailsDialog user={user} onClose={close} />}
      {dialog === 'password' && <PasswordDialog onClose={close} />}
      {dialog === 'pdf' && <PdfDataDialog user={user} onClose={close} />}
    </Grid>
  );
}

export function AccountPage(): ReactNode {
  const { t } = useLanguage();
  const user = useProfile();
  return (
    <Page title={t('ACCOUNT_TITLE')} lead={t('ACCOUNT_LEAD')}>
      {user ? <AccountCards user={user} /> : <FirstDownload />}
    </Page>
  );
}
