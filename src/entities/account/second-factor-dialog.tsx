import { chakra } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BodyOf } from '@/core/contract/endpoint';
import {
  ProofSchema,
  removeSecondFactor,
  renewRecoveryCodes,
  startSecondFactor,
} from '@/core/contract/second-factor';
import { useAccount } from '@/hooks/account';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { useFileDelivery } from '@/ui/file-delivery';
import { FormDialog } from '@/ui/form/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { PasswordField } from '@/ui/password-field';
import { ScanDialog } from './second-factor-scan';
import { useIsLoginOld } from './password-change';
import { CodeField } from './sign-in-code';

const TEXTS = {
  start: { title: 'FACTOR_TITLE', lead: 'FACTOR_START_LEAD', action: 'ACTION_NEXT' },
  renew: { title: 'FACTOR_RENEW', lead: 'FACTOR_RENEW_LEAD', action: 'ACTION_NEXT' },
  remove: { title: 'FACTOR_TITLE', lead: 'FACTOR_REMOVE_LEAD', action: 'FACTOR_REMOVE' },
} as const;
export type FactorTask = keyof typeof TEXTS;

interface DialogProps {
  task: FactorTask;
  onClose: () => void;
}
type Proof = BodyOf<typeof removeSecondFactor>;

function ProofDialog(props: DialogProps & { send: (body: Proof) => Promise<void> }): ReactNode {
  const { task, onClose, send } = props;
  const { t } = useLanguage();
  const isLoginOld = useIsLoginOld();
  const defaultValues = { currentPassword: '', code: '' };
  const form = useSchemaForm({ schema: ProofSchema, defaultValues, onSubmit: send });
  const [password, code] = [form.field('currentPassword'), form.field('code')];
  // The server decides: it may ask for proof of a login that looks recent here.
  const isDemanded =
    Boolean(password.error ?? code.error) || Object.values(form.methods.getValues()).some(Boolean);
  const needsProof = isDemanded || isLoginOld;
  const { title, lead, action } = TEXTS[task];
  return (
    <FormDialog form={form} title={t(title)} submitLabel={t(action)} onClose={onClose}>
      <p>{t(lead)}</p>
      {needsProof && (
        <PasswordField
          label={t('ACCOUNT_PASSWORD_CURRENT')}
          autoComplete="current-password"
          required
          {...password}
        />
      )}
      {needsProof && task !== 'start' && <CodeField {...code} />}
    </FormDialog>
  );
}

function RecoveryCodes({ codes, onClose }: { codes: string[]; onClose: () => void }): ReactNode {
  const { t } = useLanguage();
  const { email } = useAccount();
  const { deliver, dialog } = useFileDelivery();
  const lines = [`Mixtura: ${t('FACTOR_CODES')}`, email, '', ...codes, ''];
  const save = (): void =>
    deliver(new File([lines.join('\n')], 'mixtura-codes.txt', { type: 'text/plain' }));
  const footer = (
    <>
      <Button icon={Download} onClick={save}>
        {t('FACTOR_CODES_SAVE')}
      </Button>
      <Button variant="primary" onClick={onClose}>
        {t('FACTOR_CODES_KEPT')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('FACTOR_CODES')} onClose={onClose} footer={footer}>
      <p>{t('FACTOR_CODES_LEAD')}</p>
      <chakra.ul fontFamily="monospace" fontSize="md" textAlign="center" lineHeight="1.8">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </chakra.ul>
      {dialog}
    </Dialog>
  );
}

/** The secret and the recovery codes live only in this dialog: the device stores neither. */
export function SecondFactorDialog({ task, onClose }: DialogProps): ReactNode {
  const { api } = useAccount();
  const [uri, setUri] = useState<string>();
  const [codes, setCodes] = useState<string[]>();
  async function send(body: Proof): Promise<void> {
    if (task === 'start') setUri((await api.call(startSecondFactor, { body })).uri);
    else if (task === 'remove') await api.call(removeSecondFactor, { body }).then(onClose);
    else setCodes((await api.call(renewRecoveryCodes, { body })).recoveryCodes);
  }
  if (codes) return <RecoveryCodes codes={codes} onClose={onClose} />;
  if (uri) return <ScanDialog uri={uri} onConfirmed={setCodes} onClose={onClose} />;
  return <ProofDialog task={task} send={send} onClose={onClose} />;
}
