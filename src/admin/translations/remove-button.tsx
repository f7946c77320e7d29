import { useState, type ReactNode } from 'react';
import { removeText, type TranslatedKey } from '@/core/contract/translations';
import type { LocaleKey } from '@/core/domain/locale';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Confirmation } from '../kit/confirmation';
import { useWrite } from '../kit/use-endpoint';

interface RemoveButtonProps {
  row: TranslatedKey;
  /** Without one, the whole key goes. */
  locale?: LocaleKey;
  onRemoved?: () => void;
}

export function RemoveButton({
  row: { key, texts },
  locale,
  onRemoved,
}: RemoveButtonProps): ReactNode {
  const { t } = useLanguage();
  const remove = useWrite(removeText);
  const [isAsking, setAsking] = useState(false);
  const name = locale ? 'TRANSLATION_CLEAR' : 'TRANSLATION_REMOVE_KEY';
  const query = { key, locale, version: locale ? texts[locale]?.version : undefined };
  return (
    <>
      <Button variant="quiet" onClick={() => setAsking(true)}>
        {t(name)}
      </Button>
      {isAsking && (
        <Confirmation
          danger
          title={t(name)}
          confirmLabel={t(name)}
          action={() => remove.mutateAsync({ query }).then(onRemoved)}
          onClose={() => setAsking(false)}
        >
          <p>{t(`${name}_TEXT`, { key })}</p>
        </Confirmation>
      )}
    </>
  );
}
