import { chakra } from '@chakra-ui/react';
import { CircleCheck, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { getReadiness, type Gap } from '@/core/contract/readiness';
import { toLanguageTag } from '@/core/domain/locale';
import { localeName } from '@/core/i18n/locale-names';
import { useLanguage } from '@/hooks/use-language';
import { BoundedList } from '@/ui/bounded-list';
import { ButtonLink } from '@/ui/button-link';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { TextLink } from '@/ui/text-link';
import { Loaded } from '../kit/loaded';
import { Section } from '../kit/section';
import { useRead } from '../kit/use-endpoint';
import { useNaming } from '../kit/use-naming';
import { StarterNotice } from '../starter/starter-notice';
import { FIX_OF } from './fix-of';

const ROWS_AT_A_TIME = 12;
const ROW_GRID = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(18rem, 100%), 1fr))',
  columnGap: '6',
  '& a': { display: 'inline-flex', alignItems: 'center', minH: 'control' },
};

function GapSection({ gap: { kind, entries } }: { gap: Gap }): ReactNode {
  const { t, format, locale } = useLanguage();
  const count =
    entries.length > 0 ? ` (${entries.length.toLocaleString(toLanguageTag(locale))})` : '';
  return (
    <Section title={t(`GAP_${kind}`) + count} hint={t(`GAP_${kind}_HINT`)}>
      {entries.length === 0 ? (
        <ButtonLink {...FIX_OF[kind](0, '')} alignSelf="flex-start">
          {t('READINESS_FIX')}
        </ButtonLink>
      ) : (
        <BoundedList items={entries} step={ROWS_AT_A_TIME} css={ROW_GRID}>
          {({ id, name, locales = [], regions = [] }) => (
            <li key={id}>
              <TextLink {...FIX_OF[kind](id, name)}>{name}</TextLink>
              <chakra.p mt="-2" fontSize="sm" color="fg.muted" _empty={{ display: 'none' }}>
                {format.list([...regions, ...locales.map((each) => localeName(each, locale))])}
              </chakra.p>
            </li>
          )}
        </BoundedList>
      )}
    </Section>
  );
}

export function ReadinessPage(): ReactNode {
  const { t } = useLanguage();
  const query = useRead(getReadiness, { query: useNaming() });
  const actions = (
    <ButtonLink to="/admin/import" icon={Upload}>
      {t('ENTRY_IMPORT')}
    </ButtonLink>
  );
  return (
    <Page title={t('READINESS_TITLE')} lead={t('READINESS_LEAD')} actions={actions}>
      <StarterNotice />
      <Loaded query={query}>
        {({ gaps }) =>
          gaps.length > 0 ? (
            gaps.map((gap) => <GapSection key={gap.kind} gap={gap} />)
          ) : (
            <EmptyState
              icon={CircleCheck}
              title={t('READINESS_READY')}
              description={t('READINESS_READY_TEXT')}
            />
          )
        }
      </Loaded>
    </Page>
  );
}
