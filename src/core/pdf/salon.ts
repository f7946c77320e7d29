import type { User } from '@/core/contract/user';

interface Salon {
  name: string;
  address: string[];
  contact: string[];
}

const filled = (texts: readonly string[]): string[] =>
  texts.map((text) => text.trim()).filter(Boolean);

/** The salon as an account's PDF data gives it, without the lines that are blank. */
export function salonOf({ pdfUserInfo: company, companyName }: User): Salon {
  return {
    name: company.companyName.trim() || companyName.trim(),
    address: filled([
      company.companyAddressLine1,
      company.companyAddressLine2,
      company.companyAddressLine3,
    ]),
    contact: filled([company.companyPhoneNo, company.email]),
  };
}
