import { useState, type ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import {
  isTooLarge,
  MAX_PICTURE_FILE_MB,
  PictureField,
  type PictureTexts,
} from '../photo/picture-field';
import { LogoPreview } from './logo-preview';
import { shrinkLogo } from './shrink-logo';

interface LogoFieldProps {
  logo: string | null;
  error: string | undefined;
  onChange: (logo: string | null) => void;
  /** For a picture that is no letterhead's logo. */
  texts?: PictureTexts;
  shrink?: (file: Blob) => Promise<string>;
}

export function LogoField(props: LogoFieldProps): ReactNode {
  const { logo, error, onChange, shrink = shrinkLogo } = props;
  const { t } = useLanguage();
  const texts = props.texts ?? {
    label: t('ACCOUNT_LOGO'),
    hint: t('ACCOUNT_LOGO_HINT', { megabytes: MAX_PICTURE_FILE_MB }),
    choose: t('ACCOUNT_LOGO_CHOOSE'),
    remove: t('ACCOUNT_LOGO_REMOVE'),
  };
  const [fault, setFault] = useState<'ERROR_LOGO_TOO_LARGE' | 'ERROR_LOGO_UNREADABLE'>();

  async function take(file: File): Promise<void> {
    if (isTooLarge(file)) return setFault('ERROR_LOGO_TOO_LARGE');
    try {
      onChange(await shrink(file));
      setFault(undefined);
    } catch {
      setFault('ERROR_LOGO_UNREADABLE');
    }
  }

  return (
    <PictureField
      texts={texts}
      preview={logo && <LogoPreview logo={logo} />}
      error={fault ? t(fault) : error}
      onChoose={(file) => void take(file)}
      onRemove={() => onChange(null)}
    />
  );
}
