import { Box } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { getCandidates, type Candidate } from '@/core/contract/candidates';
import type { Region } from '@/core/contract/regions';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { IconButton } from '@/ui/icon-button';
import { PagedList } from '../kit/paged-list';
import { useRead } from '../kit/use-endpoint';
import { usePersonColumns } from './person-columns';
import { useRegionalList } from './use-regional-list';

export type CandidateTask =
  | { type: 'admit'; candidate: Candidate; region: string }
  | { type: 'delete'; candidate: Candidate };

function Status({ emailConfirmed, createdDate, invitedBy }: Candidate): ReactNode {
  const { t, format } = useLanguage();
  if (invitedBy)
    return <Box overflowWrap="anywhere">{t('CANDIDATE_INVITED_BY', { email: invitedBy })}</Box>;
  return (
    <Box minW="8rem">
      <Badge tone={emailConfirmed ? 'accent' : 'neutral'}>
        {t(emailConfirmed ? 'CANDIDATE_CONFIRMED' : 'CANDIDATE_UNCONFIRMED')}
      </Badge>
      <Box color="fg.muted" fontSize="sm">
        {t('CANDIDATE_APPLIED', { date: format.date(createdDate) })}
      </Box>
    </Box>
  );
}

interface CandidateListProps {
  regions: Region[];
  onTask: (task: CandidateTask) => void;
}

export function CandidateList({ regions, onTask }: CandidateListProps): ReactNode {
  const { t } = useLanguage();
  const { list, query, filter } = useRegionalList(regions);
  const page = useRead(getCandidates, { query, keepPrevious: true });
  const personColumns = usePersonColumns((candidate: Candidate) => candidate);
  const regionOf = ({ regionId }: Candidate): string =>
    regions.find(({ id }) => id === regionId)?.name ?? '';

  const actions = (candidate: Candidate): ReactNode => (
    <>
      <Button
        aria-label={t('CANDIDATE_ADMIT_NAMED', { name: candidate.email })}
        disabled={!candidate.emailConfirmed && !candidate.invitedBy}
        onClick={() => onTask({ type: 'admit', candidate, region: regionOf(candidate) })}
      >
        {t('CANDIDATE_ADMIT')}
      </Button>
      <IconButton
        icon={Trash2}
        label={t('PEOPLE_DELETE_NAMED', { name: candidate.email })}
        onClick={() => onTask({ type: 'delete', candidate })}
      />
    </>
  );

  return (
    <PagedList
      list={list}
      query={page}
      rows={({ candidates }) => candidates}
      rowKey={({ id }) => id}
      label={t('CANDIDATES')}
      searchLabel={t('PEOPLE_SEARCH')}
      filters={filter}
      empty={{ title: t('CANDIDATES_EMPTY'), description: t('CANDIDATES_EMPTY_HINT') }}
      columns={[
        ...personColumns,
        { header: t('FIELD_REGION'), cell: regionOf },
        { header: t('ADMIN_STATUS'), cell: (candidate) => <Status {...candidate} /> },
      ]}
      actions={actions}
    />
  );
}
