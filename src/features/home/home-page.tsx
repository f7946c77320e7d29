import { Grid } from '@chakra-ui/react';
import {
  BookOpen,
  Droplets,
  FlaskConical,
  FolderHeart,
  ScanFace,
  Sprout,
  UsersRound,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/i18n/context';
import { useProfile } from '@/state/account';
import { Page } from '@/ui/page';
import { Section } from '@/ui/section';
import { Shelf } from '@/ui/shelf';
import { Drafts } from './drafts';
import { EntryCard } from './entry-card';
import { InstallHelp } from './install-help';

const CREATE_COLUMNS = {
  base: '1fr',
  md: 'repeat(2, minmax(0, 1fr))',
  lg: 'repeat(4, minmax(0, 1fr))',
};
const TOPIC_COLUMNS = { base: '1fr', md: 'repeat(3, minmax(0, 1fr))' };

function CreateEntries(): ReactNode {
  const { t } = useLanguage();
  return (
    <Grid templateColumns={CREATE_COLUMNS} gap="4">
      <EntryCard
        to="/formula"
        search={{ stage: 'CONDITIONS', newSkinCareProgram: 'true' }}
        look="primary"
        icon={ScanFace}
        heading={t('HOME_FROM_CONDITIONS')}
        hint={t('HOME_FROM_CONDITIONS_HINT')}
      />
      <EntryCard
        to="/formula"
        search={{ stage: 'PERSONALIZED_SUGGESTIONS', newSkinCareProgram: 'true' }}
        look="card"
        icon={FlaskConical}
        heading={t('HOME_FROM_SUGGESTIONS')}
        hint={t('HOME_FROM_SUGGESTIONS_HINT')}
      />
      <EntryCard
        to="/clients"
        look="card"
        icon={UsersRound}
        heading={t('CLIENTS')}
        hint={t('CLIENTS_HOME_HINT')}
      />
      <EntryCard
        to="/user/my-mixtures"
        look="card"
        icon={FolderHeart}
        heading={t('MY_FORMULAS')}
        hint={t('HOME_FORMULAS_HINT')}
      />
    </Grid>
  );
}

const TOPICS = [
  { to: '/knowledge/products', icon: Droplets, name: 'HOME_PRODUCTS' },
  { to: '/knowledge/indicators', icon: Sprout, name: 'HOME_INDICATORS' },
  { to: '/knowledge/personalization', icon: BookOpen, name: 'HOME_PERSONALIZATION' },
] as const;

export function HomePage(): ReactNode {
  const { t } = useLanguage();
  const name = useProfile()?.name;
  return (
    <Page
      title={name ? t('HOME_WELCOME_NAME', { name }) : t('HOME_WELCOME')}
      lead={t('HOME_LEAD')}
      actions={<Shelf hideBelow="md" w="64" my="-4" />}
    >
      <Section title={t('HOME_CREATE')}>
        <CreateEntries />
      </Section>
      <Drafts />
      <Section title={t('HOME_FIND')}>
        <Grid templateColumns={TOPIC_COLUMNS} gap="4">
          {TOPICS.map(({ to, icon, name }) => (
            <EntryCard
              key={to}
              to={to}
              look="quiet"
              icon={icon}
              heading={t(name)}
              hint={t(`${name}_HINT`)}
            />
          ))}
        </Grid>
      </Section>
      <InstallHelp />
    </Page>
  );
}
