import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { getOutline, type Outline } from '@/core/contract/entries';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Page } from '@/ui/page';
import { Loaded } from '../kit/loaded';
import { useRead } from '../kit/use-endpoint';
import { useNaming } from '../kit/use-naming';
import { textsByLocale, type AdminEntry } from './entry-values';
import type { EditorTarget } from './use-editor-target';

interface EditorPageProps<Entry> {
  target: EditorTarget;
  stored: UseQueryResult<Entry>;
  titles: Record<EditorTarget['mode'], string>;
  /** Gets no entry where a new one starts empty. */
  children: (entry: Entry | undefined, outline: Outline) => ReactNode;
}

/** Loads what an editor starts from. */
export function EditorPage<Entry extends AdminEntry>(props: EditorPageProps<Entry>): ReactNode {
  const { target, stored, titles, children } = props;
  const { t, locales } = useLanguage();
  const outline = useRead(getOutline, { query: useNaming(), keepPrevious: true });
  const names = textsByLocale(stored.data?.names ?? []);

  return (
    <Page title={titles[target.mode]} lead={locales.map((locale) => names[locale]).find(Boolean)}>
      {target.mode !== 'new' && stored.data?.starter && <Alert>{t('STARTER_STAYS_MARKED')}</Alert>}
      <Loaded key={`${target.mode} ${target.id}`} query={outline}>
        {(loaded) =>
          target.mode === 'new' ? (
            children(undefined, loaded)
          ) : (
            <Loaded query={stored}>{(entry) => children(entry, loaded)}</Loaded>
          )
        }
      </Loaded>
    </Page>
  );
}
