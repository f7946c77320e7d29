import { Grid } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { noonOf } from '@/core/domain/day';
import { localeName } from '@/core/i18n/locale-names';
import type { SavedClient } from '@/device/db/clients';
import { ClientDialog } from '@/entities/client/client-dialog';
import { Detail, HealthDetails } from '@/entities/client/health-details';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Section } from './section';

export function ClientDetails({ client }: { client: SavedClient }): ReactNode {
  const { t, format, locale } = useLanguage();
  const [isEditing, setEditing] = useState(false);
  const { language, birthDate } = client;
  const edit = (
    <Button variant="quiet" icon={Pencil} onClick={() => setEditing(true)}>
      {t('ACTION_EDIT')}
    </Button>
  );
  return (
    <Section title={t('CLIENT_DETAILS')} action={edit} area="details">
      <Card>
        <Grid as="dl" templateColumns="repeat(auto-fill, minmax(12rem, 1fr))" gap="4">
          <HealthDetails client={client} />
          <Detail label={t('CLIENT_PHONE')}>{client.phone}</Detail>
          <Detail label={t('CLIENT_EMAIL')}>{client.email}</Detail>
          <Detail label={t('CLIENT_BIRTH_DATE')}>
            {birthDate && format.date(noonOf(birthDate))}
          </Detail>
          <Detail label={t('CLIENT_CONTACT')}>{client.contact}</Detail>
          <Detail label={t('CLIENT_LANGUAGE')}>{language && localeName(language, locale)}</Detail>
        </Grid>
      </Card>
      {isEditing && <ClientDialog client={client} onClose={() => setEditing(false)} />}
    </Section>
  );
}
