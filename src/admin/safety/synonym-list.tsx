import { Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { deleteSynonyms, type SynonymGroup } from '@/core/contract/synonyms';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { IconButton } from '@/ui/icon-button';
import { Confirmation } from '../kit/confirmation';
import { DataTable, type Column } from '../kit/data-table';
import { Section } from '../kit/section';
import { useWrite } from '../kit/use-endpoint';
import { SynonymDialog } from './synonym-dialog';

type Row = SynonymGroup & { name: string };
type Task = { type: 'edit'; group?: Row } | { type: 'delete'; group: Row };

export function SynonymList({ groups }: { groups: readonly SynonymGroup[] }): ReactNode {
  const { t, format } = useLanguage();
  const remove = useWrite(deleteSynonyms);
  const [task, setTask] = useState<Task>();
  const close = (): void => setTask(undefined);
  const rows = groups
    .map((group) => ({ ...group, name: group.names[0] ?? '' }))
    .sort((one, other) => format.compare(one.name, other.name));
  const columns: Column<Row>[] = [
    { header: t('SYNONYMS_ON_LABEL'), cell: ({ name }) => name },
    { header: t('SYNONYMS_OTHERS'), cell: ({ names }) => names.slice(1).join(', ') },
  ];
  const actions = (group: Row): ReactNode => (
    <>
      <IconButton
        icon={Pencil}
        label={t('ADMIN_EDIT_NAMED', { name: group.name })}
        onClick={() => setTask({ type: 'edit', group })}
      />
      <IconButton
        icon={Trash2}
        label={t('PEOPLE_DELETE_NAMED', { name: group.name })}
        onClick={() => setTask({ type: 'delete', group })}
      />
    </>
  );

  return (
    <Section title={t('SYNONYMS_TITLE')} hint={t('SYNONYMS_HINT')}>
      <Button icon={Plus} alignSelf="flex-start" onClick={() => setTask({ type: 'edit' })}>
        {t('SYNONYMS_JOIN')}
      </Button>
      {rows.length === 0 ? (
        <EmptyState title={t('TERMS_EMPTY')} />
      ) : (
        <DataTable
          label={t('SYNONYMS_TITLE')}
          rowKey={({ id }) => id}
          {...{ rows, columns, actions }}
        />
      )}
      {task?.type === 'edit' && <SynonymDialog group={task.group} onClose={close} />}
      {task?.type === 'delete' && (
        <Confirmation
          danger
          title={t('TERMS_DELETE_TITLE', { name: task.group.name })}
          confirmLabel={t('ACTION_DELETE')}
          action={() => remove.mutateAsync({ query: { id: task.group.id } })}
          onClose={close}
        >
          <p>{t('SYNONYMS_DELETE_TEXT')}</p>
        </Confirmation>
      )}
    </Section>
  );
}
