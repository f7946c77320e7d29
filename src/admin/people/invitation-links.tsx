import { Copy } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { INVITATION_DAYS, makeInvitationLinks } from '@/core/contract/invitations';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { notify } from '@/ui/notify';
import { TextArea } from '@/ui/text-area';
import { Loaded } from '../kit/loaded';
import { useRead } from '../kit/use-endpoint';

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

export function InvitationLinks({ ids }: { ids: number[] }): ReactNode {
  const { t } = useLanguage();
  const query = useRead(makeInvitationLinks, { body: { ids } });
  return (
    <>
      <p>{t('INVITATION_BY_HAND', { days: INVITATION_DAYS })}</p>
      <Loaded query={query}>{(links) => <LinkBox links={links} />}</Loaded>
    </>
  );
}
