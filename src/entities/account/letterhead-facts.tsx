import type { ReactNode } from 'react';
import type { Letterhead } from '@/core/contract/user';
import { Facts } from './account-card';
import { LogoPreview } from './logo-preview';

export function LetterheadFacts({ letterhead: info }: { letterhead: Letterhead }): ReactNode {
  const address = [info.companyAddressLine1, info.companyAddressLine2, info.companyAddressLine3];
  return (
    <Facts
      facts={[
        ['ACCOUNT_LOGO', info.logo && <LogoPreview key="logo" logo={info.logo} />],
        ['FIELD_COMPANY', info.companyName],
        ['ACCOUNT_ADDRESS', address.filter(Boolean).join('\n')],
        ['FIELD_PHONE', info.companyPhoneNo],
        ['FIELD_EMAIL', info.email],
      ]}
    />
  );
}
