import { Flex, chakra } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { ReportedLot } from '@/core/contract/reaction-reports';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { ButtonLink } from '@/ui/button-link';
import { DataTable } from '../kit/data-table';

/** Besides the flagged ones, which always show. */
const LOTS_AT_A_TIME = 5;

interface LotTableProps {
  lots: readonly ReportedLot[];
  nameOf: (productId: number) => string;
  onShow: (lot: Pick<ReportedLot, 'productId' | 'lot'>) => void;
}

export function LotTable({ lots, nameOf, onShow }: LotTableProps): ReactNode {
  const { t } = useLanguage();
  const [unflagged, setUnflagged] = useState(LOTS_AT_A_TIME);
  if (lots.length === 0) return <chakra.p color="fg.muted">{t('REPORTS_NO_LOTS')}</chakra.p>;

  const shown = lots.filter(({ isFlagged }) => isFlagged).length + unflagged;
  const share = ({ reportedJars, jars }: ReportedLot['others']): string =>
    jars === 0 ? t('REPORTS_NO_JARS') : t('REPORTS_SHARE', { reportedJars, jars });
  return (
    <>
      <DataTable
        label={t('REPORTS_LOTS')}
        rows={lots.slice(0, shown)}
        rowKey={({ productId, lot }) => `${productId} ${lot}`}
        columns={[
          {
            header: t('REPORTS_LOT'),
            cell: ({ productId, lot, isFlagged, isRecalled }) => (
              <Flex wrap="wrap" align="center" gap="2" overflowWrap="anywhere">
                {t('REACTION_LOT', { product: nameOf(productId), lot })}
                {isFlagged && (
                  <Badge tone="danger">
                    <TriangleAlert size="1em" />
                    {t('REPORTS_FLAG')}
                  </Badge>
                )}
                {isRecalled && <Badge>{t('RECALLS_LOT_IS_RECALLED')}</Badge>}
              </Flex>
            ),
          },
          { header: t('REPORTS_REPORTED_JARS'), cell: share },
          { header: t('REPORTS_OTHER_LOTS'), cell: ({ others }) => share(others) },
        ]}
        actions={({ productId, lot, isFlagged, isRecalled }) => (
          <>
            {isFlagged && !isRecalled && (
              <ButtonLink to="/admin/recalls" search={{ product: String(productId), lot }}>
                {t('RECALLS_THIS_LOT')}
              </ButtonLink>
            )}
            <Button variant="quiet" onClick={() => onShow({ productId, lot })}>
              {t('REPORTS_SHOW')}
            </Button>
          </>
        )}
      />
      {shown < lots.length && (
        <Button alignSelf="start" onClick={() => setUnflagged(2 * unflagged)}>
          {t('REPORTS_MORE_LOTS')}
        </Button>
      )}
    </>
  );
}
