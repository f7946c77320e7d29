import type { Letterhead, User } from '@/core/contract/user';

export interface Salon {
  name: string;
  address: string[];
  contact: string[];
  logo: string | null;
}

const filled = (texts: readonly string[]): string[] =>
  texts.map((text) => text.trim()).filter(Boolean);

/** The salon's letterhead once it has a name. Until then, the account's own PDF data. */
export const letterheadOf = ({ salon, pdfUserInfo }: User): Letterhead =>
  salon?.letterhead.companyName ? salon.letterhead : pdfUserInfo;

/** The salon as it prints, without the lines that are blank. */
export function salonOf(user: User): Salon {
  const company = letterheadOf(user);
  return {
    name: company.companyName.trim() || user.companyName.trim(),
    address: filled([
      company.companyAddressLine1,
      company.companyAddressLine2,
      company.companyAddressLine3,
    ]),
    contact: filled([company.companyPhoneNo, company.email]),
    logo: company.logo,
  };
}
