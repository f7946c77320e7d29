import { Grid } from '@chakra-ui/react';
import {
  BookOpen,
  Droplets,
  FlaskConical,
  FolderHeart,
  Languages,
  MapPin,
  ScanFace,
  Sprout,
  UserCog,
  UsersRound,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { BACK_OFFICE, hasAnyRole } from '@/core/domain/roles';
import { SalonNews } from '@/entities/account/salon-news';
import { useAccount, useProfile } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { lazyPart } from '@/ui/lazy-part';
import { Page } from '@/ui/page';
import { Section } from '@/ui/section';
import { Shelf } from '@/ui/shelf';
import { EntryCard } from './entry-card';
import { InstallHelp } from './install-help';

const Drafts = lazyPart(async () => (await import('./drafts')).Drafts);
const Recalls = lazyPart(async () => (await import('./recalls')).Recalls);
const DueClients = lazyPart(async () => (await import('./due')).DueClients);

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

const KNOWLEDGE = [
  { to: '/knowledge/products', icon: Droplets, name: 'HOME_PRODUCTS' },
  { to: '/knowledge/indicators', icon: Sprout, name: 'HOME_INDICATORS' },
  { to: '/knowledge/personalization', icon: BookOpen, name: 'HOME_PERSONALIZATION' },
] as const;

const DUTIES = [
  { to: '/local-admin/registered-users', icon: UserCog, name: 'HOME_ACCOUNTS' },
  { to: '/local-admin/available-products', icon: MapPin, name: 'HOME_OFFER' },
  { to: '/local-admin/translate', icon: Languages, name: 'HOME_TEXTS' },
] as const;

function Topics(props: { title: string; topics: typeof KNOWLEDGE | typeof DUTIES }): ReactNode {
  const { t } = useLanguage();
  return (
    <Section title={props.title}>
      <Grid templateColumns={TOPIC_COLUMNS} gap="4">
        {props.topics.map(({ to, icon, name }) => (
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
  );
}

export function HomePage(): ReactNode {
  const { t } = useLanguage();
  const name = useProfile()?.name;
  const isStaff = hasAnyRole(useAccount().roles, BACK_OFFICE);
  return (
    <Page
      title={name ? t('HOME_WELCOME_NAME', { name }) : t('HOME_WELCOME')}
      lead={t('HOME_LEAD')}
      actions={<Shelf hideBelow="md" w="64" my="-4" />}
    >
      <SalonNews />
      <Recalls />
      <Section title={t('HOME_CREATE')}>
        <CreateEntries />
      </Section>
      <Drafts />
      <DueClients />
      <Topics title={t('HOME_FIND')} topics={KNOWLEDGE} />
      {isStaff && <Topics title={t('MENU_BACK_OFFICE')} topics={DUTIES} />}
      <InstallHelp />
    </Page>
  );
}
