import { Flex, chakra } from '@chakra-ui/react';
import { Eraser, Keyboard, PenLine } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import * as v from 'valibot';
import { CLIENT_LIMITS } from '@/core/domain/client/client';
import { SignatureSchema, type Signature } from '@/core/domain/consent/signature';
import { useLanguage } from '@/hooks/use-language';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/text-field';
import type { IntakeFormState } from './intake-schema';
import { StrokePad } from './stroke-pad';

const BLANK: Signature = { kind: 'drawn', strokes: [] };

/** Drawn, or typed by a client who uses a keyboard or a screen reader. */
export function SignatureField({ form }: { form: IntakeFormState }): ReactNode {
  const { t } = useLanguage();
  const { field } = useController({ control: form.methods.control, name: 'signature' });
  const [signature, setSignature] = useState<Signature>(BLANK);
  const [isFull, setFull] = useState(false);
  const error = isFull ? t('INTAKE_SIGNATURE_FULL') : form.errorOf('signature');

  function change(next: Signature): void {
    setFull(false);
    setSignature(next);
    field.onChange(next);
  }

  function add(strokes: string[]): void {
    const next: Signature = { kind: 'drawn', strokes };
    if (v.is(SignatureSchema, next)) change(next);
    else setFull(true);
  }

  const isTyped = signature.kind === 'typed';
  const { setFocus } = form.methods;
  useEffect(() => {
    if (isTyped) setFocus('signature');
  }, [isTyped, setFocus]);

  return (
    <>
      {isTyped ? (
        <TextField
          ref={field.ref}
          label={t('INTAKE_SIGN_TYPED')}
          error={error}
          autoComplete="off"
          maxLength={CLIENT_LIMITS.name}
          value={signature.name}
          onChange={({ target }) => change({ kind: 'typed', name: target.value })}
        />
      ) : (
        <Flex ref={field.ref} tabIndex={-1} direction="column" gap="1.5">
          <chakra.p fontSize="sm" fontWeight="medium">
            {t('INTAKE_SIGN_DRAWN')}
          </chakra.p>
          <StrokePad
            strokes={signature.strokes}
            onStroke={(stroke) => add([...signature.strokes, stroke])}
          />
          {error && (
            <chakra.p role="alert" fontSize="sm" color="danger">
              {error}
            </chakra.p>
          )}
        </Flex>
      )}
      <Flex wrap="wrap" justify="space-between" gap="2">
        <Button
          variant="quiet"
          icon={isTyped ? PenLine : Keyboard}
          onClick={() => change(isTyped ? BLANK : { kind: 'typed', name: '' })}
        >
          {t(isTyped ? 'INTAKE_DRAW_INSTEAD' : 'INTAKE_TYPE_INSTEAD')}
        </Button>
        {!isTyped && (
          <Button variant="quiet" icon={Eraser} onClick={() => change(BLANK)}>
            {t('ACTION_CLEAR')}
          </Button>
        )}
      </Flex>
    </>
  );
}
