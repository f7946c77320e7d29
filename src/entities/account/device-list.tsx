import { chakra } from '@chakra-ui/react';
import { useCallback, useState, type ReactNode } from 'react';
import { endDeviceLogin, getLogins, type DeviceLogin } from '@/core/contract/devices';
import { useAccount } from '@/hooks/account';
import { useFetched } from '@/hooks/use-fetched';
import { useLanguage } from '@/hooks/use-language';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Confirmation } from '@/ui/confirmation';
import { WhenFetched } from '@/ui/when-fetched';
import { ListRow } from './list-row';

interface Task {
  login: DeviceLogin;
  isLost: boolean;
}

function DeviceRow({
  login,
  onTask,
}: {
  login: DeviceLogin;
  onTask: (task: Task) => void;
}): ReactNode {
  const { t, format } = useLanguage();
  const { device, state, isCurrent, isOutdated, lastContactAt, createdAt } = login;
  const badges = (
    <>
      {isCurrent && <Badge tone="accent">{t('DEVICE_THIS')}</Badge>}
      {state === 'ended' && <Badge>{t('DEVICE_ENDED')}</Badge>}
      {state === 'lost' && <Badge tone="danger">{t('DEVICE_LOST')}</Badge>}
      {state === 'open' && isOutdated && <Badge tone="warning">{t('DEVICE_OUTDATED')}</Badge>}
    </>
  );
  const actions = !isCurrent && state !== 'lost' && (
    <>
      {state === 'open' && (
        <Button onClick={() => onTask({ login, isLost: false })}>{t('DEVICE_END')}</Button>
      )}
      <Button onClick={() => onTask({ login, isLost: true })}>{t('DEVICE_MARK_LOST')}</Button>
    </>
  );
  return (
    <ListRow title={device || t('DEVICE_UNKNOWN')} badges={badges} actions={actions}>
      <p>
        {t('DEVICE_TIMES', { time: format.dateTime(lastContactAt), date: format.date(createdAt) })}
      </p>
      {state === 'open' && isOutdated && <p>{t('DEVICE_OUTDATED_HINT')}</p>}
    </ListRow>
  );
}

/** The logins of the user's own account or, for an owner, of a colleague's. */
export function DeviceList({ accountId }: { accountId: number }): ReactNode {
  const { t, format } = useLanguage();
  const { api } = useAccount();
  const logins = useFetched(
    useCallback(() => api.call(getLogins, { query: { accountId } }), [api, accountId]),
  );
  const [task, setTask] = useState<Task>();
  const end = ({ login: { id }, isLost }: Task): Promise<void> =>
    api.call(endDeviceLogin, { body: { id, isLost } }).then(logins.refetch);
  const label = t(task?.isLost ? 'DEVICE_MARK_LOST' : 'DEVICE_END');
  return (
    <>
      <WhenFetched fetched={logins}>
        {(list) =>
          list.length === 0 ? (
            <chakra.p color="fg.muted">{t('DEVICES_NONE')}</chakra.p>
          ) : (
            <ul>
              {list.map((login) => (
                <DeviceRow key={login.id} login={login} onTask={setTask} />
              ))}
            </ul>
          )
        }
      </WhenFetched>
      {task && (
        <Confirmation
          danger
          title={label}
          confirmLabel={label}
          action={() => end(task)}
          onClose={() => setTask(undefined)}
        >
          <chakra.p fontWeight="medium">
            {task.login.device || t('DEVICE_UNKNOWN')} · {format.dateTime(task.login.lastContactAt)}
          </chakra.p>
          <p>{t(task.isLost ? 'DEVICE_LOST_TEXT' : 'DEVICE_END_TEXT')}</p>
          {task.isLost && task.login.release === null && <p>{t('DEVICE_LOST_OUTDATED')}</p>}
        </Confirmation>
      )}
    </>
  );
}
