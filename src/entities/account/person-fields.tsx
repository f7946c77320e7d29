import type { ReactNode } from 'react';
import type { personEntries } from '@/core/contract/person';
import { useLanguage } from '@/hooks/use-language';
import { FieldGrid } from '@/ui/form/field-grid';
import type { FieldBinding } from '@/ui/form/use-schema-form';
import { TextField } from '@/ui/text-field';

const FIELDS = [
  { name: 'name', label: 'FIELD_NAME', type: 'text', autofill: 'given-name' },
  { name: 'surname', label: 'FIELD_SURNAME', type: 'text', autofill: 'family-name' },
  { name: 'companyName', label: 'FIELD_COMPANY', type: 'text', autofill: 'organization' },
  { name: 'phoneNo', label: 'FIELD_PHONE', type: 'tel', autofill: 'tel' },
] as const;

interface PersonFieldsProps {
  field: (name: keyof typeof personEntries) => FieldBinding;
  /** Whether these are the details of the person who types, which the browser may fill in. */
  isOwn?: boolean;
  /** Further fields for the same grid. */
  children?: ReactNode;
}

export function PersonFields({ field, isOwn, children }: PersonFieldsProps): ReactNode {
  const { t } = useLanguage();
  return (
    <FieldGrid>
      {FIELDS.map(({ name, label, type, autofill }) => (
        <TextField
          key={name}
          label={t(label)}
          type={type}
          autoComplete={isOwn ? autofill : 'off'}
          {...field(name)}
        />
      ))}
      {children}
    </FieldGrid>
  );
}
