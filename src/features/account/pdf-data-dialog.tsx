import type { ReactNode } from 'react';
import { updatePdfData } from '@/core/contract/self-service';
import type { User } from '@/core/contract/user';
import { LetterheadDialog } from '@/entities/account/letterhead-dialog';
import { useProfileSave } from '@/entities/account/use-profile-save';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';

export function PdfDataDialog({ user, onClose }: { user: User; onClose: () => void }): ReactNode {
  const { t } = useLanguage();
  const { api } = useAccount();
  const save = useProfileSave(user.pdfUserInfo.version, (latest) => latest.pdfUserInfo.version);
  return (
    <LetterheadDialog
      title={t('ACCOUNT_PDF')}
      letterhead={user.pdfUserInfo}
      onSave={(data) =>
        save(async (version) => ({
          ...user,
          pdfUserInfo: await api.call(updatePdfData, { body: { ...data, version } }),
        }))
      }
      onClose={onClose}
    />
  );
}
