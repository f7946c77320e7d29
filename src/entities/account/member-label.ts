import type { Member } from '@/core/contract/salons';

export function memberLabel({ name, surname, email }: Member): string {
  const fullName = `${name} ${surname}`.trim();
  return fullName ? `${fullName} (${email})` : email;
}
