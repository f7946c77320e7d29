import { Flex } from '@chakra-ui/react';
import { Pencil, Plus, Trash2, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Outline } from '@/core/contract/entries';
import type { TermTable } from '@/core/contract/public-texts';
import type { AdminTerm } from '@/core/contract/safety';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { IconButton } from '@/ui/icon-button';
import { Confirmation } from '../kit/confirmation';
import { DataTable, type Column } from '../kit/data-table';
import { Section } from '../kit/section';
import { useWrite } from '../kit/use-endpoint';
import { TermDialog } from './term-dialog';
import { TERM_KINDS } from './term-kinds';
import { withNames } from './term-names';
import { TermProducts } from './term-products';
import { toTyped } from './typed-numbers';

type Row = AdminTerm & { name: string };
type Task = { type: 'edit'; term?: Row } | { type: 'delete'; term: Row };

interface TermListProps {
  table: TermTable;
  terms: readonly AdminTerm[];
  outline: Outline;
}

export function TermList({ table, terms, outline }: TermListProps): ReactNode {
  const language = useLanguage();
  const { t, format, locale } = language;
  const kind = TERM_KINDS[table];
  const remove = useWrite(kind.remove);
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);
  const rows = withNames(terms, language).sort((a, b) => Number(b.enabled) - Number(a.enabled));

  const nameCell = ({ name, enabled, passes }: Row): ReactNode => (
    <Flex wrap="wrap" align="center" gap="2">
      {name} {!enabled && <Badge>{t('TERMS_DELETED')}</Badge>}
      {enabled && passes && <Badge>{t('TERMS_PASSES')}</Badge>}
    </Flex>
  );
  const limit: Column<Row> = {
    header: t('TERMS_LIMIT_SHORT'),
    cell: ({ limitPercent }) => toTyped(limitPercent, locale),
  };
  const columns: Column<Row>[] = [
    { header: t('ENTRY_NAME'), cell: nameCell },
    ...(table === 'substance' ? [limit] : []),
    { header: t('PRODUCTS_TITLE'), cell: ({ productIds }) => format.number(productIds.length) },
  ];
  const actions = (term: Row): ReactNode => (
    <>
      <IconButton
        icon={term.enabled ? Pencil : Undo2}
        label={t(term.enabled ? 'ADMIN_EDIT_NAMED' : 'TERMS_RESTORE_NAMED', { name: term.name })}
        onClick={() => setTask({ type: 'edit', term })}
      />
      {term.enabled && (
        <IconButton
          icon={Trash2}
          label={t('PEOPLE_DELETE_NAMED', { name: term.name })}
          onClick={() => setTask({ type: 'delete', term })}
        />
      )}
    </>
  );

  return (
    <Section title={t(kind.title)} hint={t(kind.hint)}>
      <Button icon={Plus} alignSelf="flex-start" onClick={() => setTask({ type: 'edit' })}>
        {t(kind.add)}
      </Button>
      {rows.length === 0 ? (
        <EmptyState title={t('TERMS_EMPTY')} />
      ) : (
        <DataTable
          label={t(kind.title)}
          rowKey={({ id }) => id}
          detail={{
            name: ({ name }) => name,
            render: ({ productIds }) => (
              <TermProducts ids={productIds} products={outline.products} />
            ),
          }}
          {...{ rows, columns, actions }}
        />
      )}
      {task?.type === 'edit' && (
        <TermDialog table={table} term={task.term} locales={outline.locales} onClose={close} />
      )}
      {task?.type === 'delete' && (
        <Confirmation
          danger
          title={t('TERMS_DELETE_TITLE', { name: task.term.name })}
          confirmLabel={t('ACTION_DELETE')}
          action={() => remove.mutateAsync({ query: { id: task.term.id } })}
          onClose={close}
        >
          <p>{t(kind.deleteText)}</p>
        </Confirmation>
      )}
    </Section>
  );
}
