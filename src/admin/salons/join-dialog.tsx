import { Box, chakra } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { getSalons, joinSalon, type Member, type Salon } from '@/core/contract/salons';
import { faultOfError } from '@/device/api/errors';
import { memberLabel } from '@/entities/account/member-label';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Checkbox } from '@/ui/checkbox';
import { Dialog } from '@/ui/dialog';
import { Pager } from '@/ui/pager';
import { DebouncedSearch } from '../kit/debounced-search';
import { Loaded } from '../kit/loaded';
import { useRead, useWrite } from '../kit/use-endpoint';

const PAGE_SIZE = 8;

interface PickerProps {
  chosen: Member[];
  onChange: (chosen: Member[]) => void;
}

function LonePicker({ chosen, onChange }: PickerProps): ReactNode {
  const { t } = useLanguage();
  const [{ search, pageNo }, setPlace] = useState({ search: '', pageNo: 0 });
  const query = useRead(getSalons, {
    query: { search, pageNo, pageSize: PAGE_SIZE, size: 'one' },
    keepPrevious: true,
  });
  const choice = (member: Member): ReactNode => {
    const others = chosen.filter(({ id }) => id !== member.id);
    const isChosen = others.length < chosen.length;
    const toggle = (): void => onChange(isChosen ? others : [...others, member]);
    return (
      <Checkbox key={member.id} label={memberLabel(member)} checked={isChosen} onChange={toggle} />
    );
  };
  return (
    <>
      <div>
        <DebouncedSearch
          label={t('SALON_SEARCH')}
          value={search}
          onChange={(text) => setPlace({ search: text, pageNo: 0 })}
        />
      </div>
      <Loaded query={query}>
        {({ salons, totalPages }) => (
          <Box as="fieldset" aria-label={t('SALON_MEMBERS')}>
            {salons.flatMap(({ members }) => members).map(choice)}
            {salons.length === 0 && <chakra.p color="fg.muted">{t('SALON_NOBODY_ALONE')}</chakra.p>}
            <Pager
              page={pageNo}
              totalPages={totalPages}
              onChange={(page) => setPlace({ search, pageNo: page })}
            />
          </Box>
        )}
      </Loaded>
    </>
  );
}

/** Puts lone consultants into `salon`, or together into a new one. */
export function JoinDialog({ salon, onClose }: { salon?: Salon; onClose: () => void }): ReactNode {
  const { t, describeFault } = useLanguage();
  const [chosen, setChosen] = useState<Member[]>([]);
  const { mutate, reset, isPending, error } = useWrite(joinSalon);
  function choose(members: Member[]): void {
    setChosen(members);
    if (error) reset();
  }
  const present = salon?.members ?? [];
  const accountIds = [...present.slice(0, 1), ...chosen].map(({ id }) => id);
  const footer = (
    <>
      <Button onClick={onClose}>{t('ACTION_CANCEL')}</Button>
      <Button
        variant="primary"
        busy={isPending}
        onClick={() => mutate({ body: { accountIds, salonId: salon?.id } }, { onSuccess: onClose })}
      >
        {t('SALON_JOIN')}
      </Button>
    </>
  );
  return (
    <Dialog
      width="prose"
      title={t(salon ? 'SALON_ADD' : 'SALON_NEW')}
      footer={footer}
      onClose={onClose}
    >
      <p>{t('SALON_JOIN_TEXT')}</p>
      <p>{t('SALON_JOIN_NEEDS_AGREEMENT')}</p>
      <LonePicker chosen={chosen} onChange={choose} />
      {accountIds.length > 1 && (
        <Alert>
          {t('SALON_WILL_SHARE', { names: [...present, ...chosen].map(memberLabel).join(', ') })}
        </Alert>
      )}
      {error && <Alert tone="danger">{describeFault(faultOfError(error))}</Alert>}
    </Dialog>
  );
}
