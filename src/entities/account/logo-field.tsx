import { Flex } from '@chakra-ui/react';
import { ImagePlus, Trash2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Field } from '@/ui/field';
import { LogoPreview } from './logo-preview';
import { shrinkLogo } from './shrink-logo';

const MAX_FILE_MB = 20;

interface LogoFieldProps {
  logo: string | null;
  error: string | undefined;
  onChange: (logo: string | null) => void;
  /** For a picture that is no letterhead's logo. */
  texts?: { label: string; hint: string; choose: string; remove: string };
  shrink?: (file: Blob) => Promise<string>;
}

export function LogoField(props: LogoFieldProps): ReactNode {
  const { logo, error, onChange, shrink = shrinkLogo } = props;
  const { t } = useLanguage();
  const texts = props.texts ?? {
    label: t('ACCOUNT_LOGO'),
    hint: t('ACCOUNT_LOGO_HINT', { megabytes: MAX_FILE_MB }),
    choose: t('ACCOUNT_LOGO_CHOOSE'),
    remove: t('ACCOUNT_LOGO_REMOVE'),
  };
  const picker = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<'ERROR_LOGO_TOO_LARGE' | 'ERROR_LOGO_UNREADABLE'>();

  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    // Choosing the same file again must count as a change.
    input.value = '';
    if (!file) return;
    if (file.size > MAX_FILE_MB * 2 ** 20) return setFault('ERROR_LOGO_TOO_LARGE');
    try {
      onChange(await shrink(file));
      setFault(undefined);
    } catch {
      setFault('ERROR_LOGO_UNREADABLE');
    }
  }

  return (
    <Field label={texts.label} hint={texts.hint} error={fault ? t(fault) : error}>
      {({ id, 'aria-describedby': notes }) => (
        <Flex wrap="wrap" align="center" gap="3">
          <input
            id={id}
            ref={picker}
            hidden
            type="file"
            accept="image/png,image/jpeg,image/webp"
            onChange={(event) => void take(event.target)}
          />
          {logo && <LogoPreview logo={logo} />}
          <Button icon={ImagePlus} aria-describedby={notes} onClick={() => picker.current?.click()}>
            {texts.choose}
          </Button>
          {logo && (
            <Button variant="quiet" icon={Trash2} onClick={() => onChange(null)}>
              {texts.remove}
            </Button>
          )}
        </Flex>
      )}
    </Field>
  );
}
