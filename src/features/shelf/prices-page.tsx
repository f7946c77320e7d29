import { Coins } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Product } from '@/core/domain/catalogue/catalogue';
import { goesIntoJars, type PriceList } from '@/core/domain/price/price-list';
import { readPriceList } from '@/device/db/prices';
import { useAccount } from '@/hooks/account';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { useMoney } from '@/hooks/use-money';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { Spinner } from '@/ui/spinner';
import { Switch } from '@/ui/switch';
import { PriceDialog } from './price-dialog';
import { ProductRows } from './product-rows';
import { ShelfLinks } from './shelf-links';
import { TermsDialog } from './terms-dialog';

function PriceRows({ list }: { list: PriceList }): ReactNode {
  const { t } = useLanguage();
  const { money } = useMoney();
  // Off at each visit, since a client may be watching.
  const [showsCosts, setShowsCosts] = useState(false);
  const [edited, setEdited] = useState<Product>();

  function detailsOf(product: Product): string {
    const { per = 1, price = null, cost = null } = list.prices.get(product.id) ?? {};
    const rate = (amount: number): string =>
      t(goesIntoJars(product) ? 'PRICES_PER_ML' : 'PRICES_PER_PIECE', {
        amount: money(amount, list.currency),
        per,
      });
    const shown = price === null ? t('PRICES_NO_PRICE') : rate(price);
    return showsCosts && cost !== null
      ? `${shown} · ${t('PRICES_COST', { rate: rate(cost) })}`
      : shown;
  }

  const action = t('PRICES_SET');
  return (
    <>
      <ProductRows
        noted={list.prices}
        detailsOf={detailsOf}
        actionsOf={(product, name) => (
          <Button
            aria-label={t('SHELF_ACTION_ON', { action, name })}
            onClick={() => setEdited(product)}
          >
            {action}
          </Button>
        )}
      >
        <Switch
          label={t('PRICES_SHOW_COSTS')}
          checked={showsCosts}
          onChange={({ target }) => setShowsCosts(target.checked)}
        />
      </ProductRows>
      {edited && (
        // Typed amounts must not pass to a currency that a colleague has chosen meanwhile.
        <PriceDialog
          key={list.currency.code}
          product={edited}
          list={list}
          onClose={() => setEdited(undefined)}
        />
      )}
    </>
  );
}

export function PricesPage(): ReactNode {
  const { t } = useLanguage();
  const { money } = useMoney();
  const { store } = useAccount();
  const [isEditing, setEditing] = useState(false);
  const stored = useLiveQuery(async () => ({ list: await readPriceList(store) }), [store]);
  const list = stored?.list;
  const edit = (
    <Button variant={list ? undefined : 'primary'} onClick={() => setEditing(true)}>
      {t('PRICES_TERMS')}
    </Button>
  );
  return (
    <Page title={t('PRICES_TITLE')} lead={t('PRICES_HINT')} actions={<ShelfLinks from="/prices" />}>
      {!stored && <Spinner />}
      {stored && !list && (
        <EmptyState
          icon={Coins}
          title={t('PRICES_NONE')}
          description={t('PRICES_NONE_HINT')}
          action={edit}
        />
      )}
      {list && (
        <>
          <Alert action={edit}>
            {t('PRICES_FEE_IS', { amount: money(list.jarFee, list.currency) })}
          </Alert>
          <PriceRows list={list} />
        </>
      )}
      {isEditing && <TermsDialog list={list} onClose={() => setEditing(false)} />}
    </Page>
  );
}
