import { useState, type ReactNode } from 'react';
import { answerJoinRequest, type MySalon, type OwnRequest } from '@/core/contract/my-salon';
import type { User } from '@/core/contract/user';
import type { MessageKey } from '@/core/i18n/keys';
import { AccountCard } from '@/entities/account/account-card';
import { ListRow } from '@/entities/account/list-row';
import { memberLabel } from '@/entities/account/member-label';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { Confirmation } from '@/ui/confirmation';
import type { Act } from './act';

/** A join as this user sees it: from inside the salon, or as the one who would enter it. */
interface Question {
  request: OwnRequest;
  title: string;
  consequence: string;
  warnings: MessageKey[];
  mayAnswer: boolean;
  awaitsUser: boolean;
}

interface RequestsCardProps {
  salon: MySalon;
  user: User;
  act: Act;
}

function useQuestions({ offers, requests, members }: MySalon, user: User): Question[] {
  const { t, format } = useLanguage();
  const isOwner = user.salon?.isOwner ?? false;
  return [
    ...offers.map((request) => {
      const names = format.list(request.members.map(memberLabel));
      const warnings: MessageKey[] = [];
      if (members.length > 1) warnings.push('JOIN_LEAVE_FIRST');
      if (request.wasLinkShown) warnings.push('JOIN_HOST_LINK_SHOWN');
      if (request.sharesStatistics) warnings.push('JOIN_HOST_SHARES');
      return {
        request,
        title: t('JOIN_OFFER', { names }),
        consequence: t('JOIN_OFFER_TEXT', { names }),
        warnings,
        mayAnswer: true,
        awaitsUser: request.awaitsJoiner,
      };
    }),
    ...requests.map((request): Question => ({
      request,
      title: request.email,
      consequence: t('JOIN_REQUEST_TEXT', { email: request.email }),
      warnings: request.wasLinkShown ? ['JOIN_LINK_SHOWN'] : [],
      mayAnswer: isOwner,
      awaitsUser: isOwner && request.awaitsOwner,
    })),
  ];
}

export function RequestsCard({ salon, user, act }: RequestsCardProps): ReactNode {
  const { t, format } = useLanguage();
  const { api } = useAccount();
  const questions = useQuestions(salon, user);
  const [answer, setAnswer] = useState<Question & { agrees: boolean }>();

  function row(question: Question): ReactNode {
    const { request, title, mayAnswer, awaitsUser } = question;
    const { id, email, askedBy, createdAt, awaitsJoiner } = request;
    const actions = mayAnswer && (
      <>
        <Button onClick={() => setAnswer({ ...question, agrees: false })}>
          {t(askedBy === user.email ? 'JOIN_WITHDRAW' : 'JOIN_DECLINE')}
        </Button>
        {awaitsUser && (
          <Button variant="primary" onClick={() => setAnswer({ ...question, agrees: true })}>
            {t('JOIN_AGREE')}
          </Button>
        )}
      </>
    );
    return (
      <ListRow key={id} title={title} actions={actions}>
        <p>{t('JOIN_ASKED_BY', { email: askedBy, date: format.date(createdAt) })}</p>
        {!awaitsUser && (
          <p>{t(awaitsJoiner ? 'JOIN_AWAITS_JOINER' : 'JOIN_AWAITS_OWNER', { email })}</p>
        )}
      </ListRow>
    );
  }

  function confirmation({
    request,
    agrees,
    title,
    consequence,
    warnings,
  }: Question & { agrees: boolean }): ReactNode {
    const body = { id: request.id, version: request.version, agrees };
    const refusal = request.askedBy === user.email ? 'JOIN_WITHDRAW' : 'JOIN_DECLINE';
    return (
      <Confirmation
        title={t(agrees ? 'JOIN_AGREE_TITLE' : refusal)}
        confirmLabel={t(agrees ? 'JOIN_AGREE' : refusal)}
        action={() => act(api.call(answerJoinRequest, { body }))}
        onClose={() => setAnswer(undefined)}
      >
        <p>{agrees ? consequence : title}</p>
        {agrees &&
          warnings.map((key) => (
            <Alert key={key} tone="warning">
              {t(key)}
            </Alert>
          ))}
      </Confirmation>
    );
  }

  return (
    <>
      {questions.length > 0 && (
        <AccountCard title={t('JOIN_REQUESTS')} lead={t('JOIN_REQUESTS_LEAD')}>
          <ul>{questions.map(row)}</ul>
        </AccountCard>
      )}
      {answer && confirmation(answer)}
    </>
  );
}
