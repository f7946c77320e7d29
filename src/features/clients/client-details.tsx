import { Box, Grid, chakra } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { noonOf } from '@/core/domain/day';
import { localeName } from '@/core/i18n/locale-names';
import type { SavedClient } from '@/device/db/clients';
import { CautionBadges } from '@/entities/client/caution-badges';
import { ClientDialog } from '@/entities/client/client-dialog';
import { useCatalogue } from '@/hooks/catalogue';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { WarningNote } from '@/ui/warning-note';
import { Section } from './section';

/** A detail that she does not have is left out. */
function Detail(props: { label: string; wide?: boolean; children: ReactNode }): ReactNode {
  const { label, wide, children } = props;
  if (!children) return null;
  return (
    <Box gridColumn={wide ? '1 / -1' : undefined} minW={0}>
      <chakra.dt mb="1" textStyle="eyebrow" color="fg.muted">
        {label}
      </chakra.dt>
      <chakra.dd whiteSpace="pre-line" overflowWrap="anywhere">
        {children}
      </chakra.dd>
    </Box>
  );
}

export function ClientDetails({ client }: { client: SavedClient }): ReactNode {
  const { t, nameOf, format, locale } = useLanguage();
  const { products } = useCatalogue();
  const [isEditing, setEditing] = useState(false);
  const { cautionIds, language, consentDate } = client;
  const avoided = client.avoidedProductIds.map((id) => nameOf(products.get(id)));
  const edit = (
    <Button variant="quiet" icon={Pencil} onClick={() => setEditing(true)}>
      {t('ACTION_EDIT')}
    </Button>
  );
  return (
    <Section title={t('CLIENT_DETAILS')} action={edit} area="details">
      <Card>
        <Grid as="dl" templateColumns="repeat(auto-fill, minmax(12rem, 1fr))" gap="4">
          <Detail wide label={t('CLIENT_CAUTIONS')}>
            {cautionIds.length > 0 ? (
              <CautionBadges client={{ cautionIds, avoidedProductIds: [] }} />
            ) : (
              t('CLIENT_NO_CAUTIONS')
            )}
          </Detail>
          <Detail wide label={t('CLIENT_AVOIDED')}>
            {format.list(avoided.toSorted(format.compare))}
          </Detail>
          <Detail wide label={t('CLIENT_NOTES')}>
            {client.notes.trim()}
          </Detail>
          <Detail label={t('CLIENT_CONTACT')}>{client.contact}</Detail>
          <Detail label={t('CLIENT_LANGUAGE')}>{language && localeName(language, locale)}</Detail>
          <Detail label={t('CLIENT_CONSENT')}>
            {consentDate ? (
              format.date(noonOf(consentDate))
            ) : (
              <WarningNote>{t('CLIENT_CONSENT_REQUIRED')}</WarningNote>
            )}
          </Detail>
        </Grid>
      </Card>
      {isEditing && <ClientDialog client={client} onClose={() => setEditing(false)} />}
    </Section>
  );
}
