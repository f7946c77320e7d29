import { Box, Flex } from '@chakra-ui/react';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { productIdsOf } from '@/core/domain/formula/formula';
import { STAGES } from '@/core/domain/formula/stages';
import { referenceOf } from '@/core/domain/reference';
import { discardDraft, listUnsavedDrafts } from '@/device/db/drafts';
import type { Draft } from '@/device/db/rows';
import { useClient } from '@/entities/client/use-clients';
import { WithCatalogue } from '@/entities/product/with-catalogue';
import { useAccount } from '@/hooks/account';
import { useCatalogue } from '@/hooks/catalogue';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { BoundedList } from '@/ui/bounded-list';
import { ButtonLink } from '@/ui/button-link';
import { Card } from '@/ui/card';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { IconButton } from '@/ui/icon-button';
import { notify } from '@/ui/notify';
import { Section } from '@/ui/section';

const DRAFTS_AT_A_TIME = 5;
const LINES = { display: 'flex', flexDirection: 'column', gap: '2' };

/** Names a draft by its skin conditions or, without any, by its products. */
function DraftName({ draft: { content, uuid } }: { draft: Draft }): ReactNode {
  const { nameOf, format } = useLanguage();
  const { indicators, products } = useCatalogue();
  const conditions = content.skinIndicatorWithPriorityDtos;
  const entries =
    conditions.length > 0
      ? conditions.map(({ skinIndicatorId }) => indicators.get(skinIndicatorId))
      : productIdsOf(content).map((id) => products.get(id));
  return format.list(entries.map(nameOf)) || referenceOf(uuid);
}

function DraftLine({ draft, onDiscard }: { draft: Draft; onDiscard: () => void }): ReactNode {
  const { t, format } = useLanguage();
  const client = useClient(draft.content.clientUuid);
  const stage = STAGES.find((known) => known === draft.stage);
  return (
    <Card as="li" display="flex" flexWrap="wrap" alignItems="center" gap="3" py="3">
      <Box flex="1 1 14rem" minW={0}>
        <Box fontWeight="medium" truncate>
          {/* Never both: another client may be watching. */}
          {client?.name ?? (
            <WithCatalogue fallback={referenceOf(draft.uuid)}>
              <DraftName draft={draft} />
            </WithCatalogue>
          )}
        </Box>
        <Flex align="center" gap="2" fontSize="sm" color="fg.muted">
          <Badge>{t('STATE_DRAFT')}</Badge>
          {format.dateTime(draft.updatedAt)}
        </Flex>
      </Box>
      <ButtonLink to="/formula" search={{ draft: draft.id, stage }}>
        {t('DRAFT_CONTINUE')}
      </ButtonLink>
      <IconButton icon={Trash2} label={t('DRAFT_DISCARD')} onClick={onDiscard} />
    </Card>
  );
}

export function Drafts(): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const drafts = useLiveQuery(() => listUnsavedDrafts(store), [store]);
  const [doomed, setDoomed] = useState<Draft>();
  if (!drafts?.length) return null;

  const discard = ({ id }: Draft): void => {
    setDoomed(undefined);
    discardDraft(store, id).catch(() =>
      notify({ type: 'ERROR', message: t('STORAGE_WRITE_FAILED') }),
    );
  };
  return (
    <Section title={t('HOME_DRAFTS')}>
      <BoundedList items={drafts} step={DRAFTS_AT_A_TIME} css={LINES}>
        {(draft) => <DraftLine key={draft.id} draft={draft} onDiscard={() => setDoomed(draft)} />}
      </BoundedList>
      {doomed && (
        <ConfirmDialog
          danger
          title={t('DRAFT_DISCARD_QUESTION')}
          confirmLabel={t('DRAFT_DISCARD')}
          onConfirm={() => discard(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <p>{t('DRAFT_DISCARD_HINT')}</p>
        </ConfirmDialog>
      )}
    </Section>
  );
}
