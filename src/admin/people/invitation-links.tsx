import { Copy, Link } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { makeInvitationLinks } from '@/core/contract/invitations';
import { faultOfError } from '@/device/api/errors';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { notify } from '@/ui/notify';
import { TextArea } from '@/ui/text-area';
import { useWrite } from '../kit/use-endpoint';

const MAX_ROWS = 8;

/** One link stands alone. Several come with their addresses, and paste as two columns. */
function LinkBox({ links }: { links: { email: string; link: string }[] }): ReactNode {
  const { t } = useLanguage();
  const box = useRef<HTMLTextAreaElement>(null);
  const count = links.length;
  const text = links.map(({ email, link }) => (count > 1 ? `${email}\t${link}` : link)).join('\n');

  async function copy(): Promise<void> {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      notify({ type: 'SUCCESS', message: t('INVITATION_COPIED') });
    } catch {
      // A page on plain HTTP has no clipboard.
      notify({ type: 'INFO', message: t('INVITATION_COPY_FAILED') });
    }
  }

  return (
    <>
      <TextArea
        ref={box}
        readOnly
        label={t('INVITATION_LINKS', { count })}
        value={text}
        rows={Math.min(count + 1, MAX_ROWS)}
        wrap={count > 1 ? 'off' : 'soft'}
        fieldSizing={count > 1 ? 'fixed' : 'content'}
        wordBreak="break-all"
      />
      <Button variant="primary" icon={Copy} alignSelf="start" onClick={() => void copy()}>
        {t('INVITATION_COPY')}
      </Button>
    </>
  );
}

interface InvitationLinksProps {
  ids: number[];
  /** A link voids the one before it, so only a new account gets one unasked. */
  atOnce?: boolean;
}

export function InvitationLinks({ ids, atOnce = false }: InvitationLinksProps): ReactNode {
  const { t, describeFault } = useLanguage();
  const { mutate, data, error, isPending } = useWrite(makeInvitationLinks, { refetch: false });
  const isDue = useRef(atOnce);
  useEffect(() => {
    if (isDue.current) mutate({ body: { ids } });
    isDue.current = false;
  }, [ids, mutate]);

  return (
    <>
      <p>{t('INVITATION_ONLY_NEWEST')}</p>
      {data ? (
        <LinkBox links={data} />
      ) : (
        <Button
          icon={Link}
          alignSelf="start"
          busy={isPending}
          onClick={() => mutate({ body: { ids } })}
        >
          {t('INVITATION_NEW_LINK')}
        </Button>
      )}
      {error && <Alert tone="danger">{describeFault(faultOfError(error))}</Alert>}
    </>
  );
}
