import { Grid, chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { Checkbox } from '@/ui/checkbox';

interface CautionChoicesProps {
  value: number[];
  onChange: (cautionIds: number[]) => void;
}

export function CautionChoices({ value, onChange }: CautionChoicesProps): ReactNode {
  const { t, nameOf, format } = useLanguage();
  const { cautions } = useCatalogue();
  // The client keeps a caution that was retired, or that this device has not heard of yet.
  const [initialIds] = useState(value);
  const listed = [...(cautions?.values() ?? [])].filter(({ retired }) => !retired);
  const choices = [...new Set([...listed.map(({ id }) => id), ...initialIds])]
    .map((id) => ({ id, name: nameOf(cautions?.get(id)) }))
    .toSorted((one, other) => format.compare(one.name, other.name));
  const toggle = (id: number): void =>
    onChange(value.includes(id) ? value.filter((other) => other !== id) : [...value, id]);

  if (choices.length === 0) {
    return <chakra.p color="fg.muted">{t('CLIENT_CAUTIONS_UNLISTED')}</chakra.p>;
  }
  return (
    <Grid
      templateColumns="repeat(auto-fill, minmax(min(17rem, 100%), 1fr))"
      columnGap="4"
      alignItems="center"
    >
      {choices.map(({ id, name }) => (
        <Checkbox key={id} label={name} checked={value.includes(id)} onChange={() => toggle(id)} />
      ))}
    </Grid>
  );
}
