import { useState, type ReactNode } from 'react';
import type { Product } from '@/core/domain/catalogue/catalogue';
import { noonOf } from '@/core/domain/day';
import { goesIntoJars } from '@/core/domain/price/price-list';
import { openBottleOf, type Shelf, type ShelfNote } from '@/core/domain/shelf/shelf';
import { noteOnShelf, readShelf } from '@/device/db/shelf';
import { BottleDialog } from '@/entities/shelf/bottle-dialog';
import { BottleWarnings } from '@/entities/shelf/bottle-warnings';
import { useAccount } from '@/hooks/account';
import { now } from '@/hooks/device';
import { useLiveQuery } from '@/hooks/live';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Page } from '@/ui/page';
import { Spinner } from '@/ui/spinner';
import { useStorageWrite } from '@/ui/use-storage-write';
import { ProductRows } from './product-rows';
import { ShelfLinks } from './shelf-links';

function Bottle({ id, note }: { id: number; note: ShelfNote | undefined }): ReactNode {
  const { t, format } = useLanguage();
  const facts = [
    note?.lot && t(note.isOutOfStock ? 'SHELF_LAST_LOT' : 'MIXING_LOT', { lot: note.lot }),
    note?.expiresOn &&
      !note.isOutOfStock &&
      t('MIXING_USE_BY', { date: format.date(noonOf(note.expiresOn)) }),
  ];
  return (
    <>
      {facts.filter(Boolean).join(' · ')}
      <BottleWarnings productId={id} lot={note?.lot ?? ''} note={note} />
    </>
  );
}

function ShelfRows({ shelf }: { shelf: Shelf }): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const write = useStorageWrite();
  const [openId, setOpenId] = useState<number>();

  function toggleStock(product: Product): void {
    const { id: productId } = product;
    const note = shelf.get(productId);
    const isOutOfStock = !note?.isOutOfStock;
    // New stock is a new bottle, so the last one's lot must not come back with it.
    if (!isOutOfStock && goesIntoJars(product)) setOpenId(productId);
    else
      write(
        noteOnShelf(store, { lot: '', expiresOn: null, ...note, productId, isOutOfStock }, now()),
      );
  }

  function actionsOf(product: Product, name: string): ReactNode {
    const isOut = shelf.get(product.id)?.isOutOfStock;
    const stock = t(isOut ? 'SHELF_BACK_IN_STOCK' : 'SHELF_RUN_OUT');
    const bottle = t('SHELF_NOTE_BOTTLE');
    const naming = (action: string): string => t('SHELF_ACTION_ON', { action, name });
    return (
      <>
        <Button
          variant={isOut ? undefined : 'quiet'}
          aria-label={naming(stock)}
          onClick={() => toggleStock(product)}
        >
          {stock}
        </Button>
        {goesIntoJars(product) && !isOut && (
          <Button aria-label={naming(bottle)} onClick={() => setOpenId(product.id)}>
            {bottle}
          </Button>
        )}
      </>
    );
  }

  return (
    <>
      <ProductRows
        noted={shelf}
        detailsOf={({ id }) => <Bottle id={id} note={shelf.get(id)} />}
        actionsOf={actionsOf}
      />
      {openId !== undefined && (
        <BottleDialog
          productId={openId}
          bottle={openBottleOf(shelf, openId)}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </>
  );
}

export function ShelfPage(): ReactNode {
  const { t } = useLanguage();
  const { store } = useAccount();
  const shelf = useLiveQuery(() => readShelf(store), [store]);
  return (
    <Page title={t('SHELF_TITLE')} lead={t('SHELF_HINT')} actions={<ShelfLinks from="/shelf" />}>
      {shelf ? <ShelfRows shelf={shelf} /> : <Spinner />}
    </Page>
  );
}
