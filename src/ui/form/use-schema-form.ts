import { useEffect, useRef, useState, type BaseSyntheticEvent } from 'react';
import {
  get,
  useForm,
  type DefaultValues,
  type FieldValues,
  type Path,
  type RegisterOptions,
  type UseFormRegisterReturn,
  type UseFormReturn,
} from 'react-hook-form';
import type * as v from 'valibot';
import type { Fault } from '@/core/contract/errors';
import { faultOfError, isRefusal } from '@/device/api/errors';
import { useLanguage } from '@/hooks/use-language';
import { schemaResolver, toFault, toFieldError } from './resolver';

interface SchemaFormOptions<Values extends FieldValues, Output> {
  schema: v.GenericSchema<Values, Output>;
  defaultValues: NoInfer<DefaultValues<Values>>;
  /** Gets the parsed values. What it throws is shown, and the input stays. */
  onSubmit: (values: Output) => unknown;
}

export type FieldBinding = UseFormRegisterReturn & { error: string | undefined };

export interface FormStatus {
  submit: (event?: BaseSyntheticEvent) => void;
  busy: boolean;
  /** Whether the form holds anything other than what it opened with. */
  isChanged: () => boolean;
  /** Why the last submit failed, translated. */
  failure: string | undefined;
}

export interface SchemaForm<Values extends FieldValues, Output = Values> extends FormStatus {
  /** The props of a text field, select, checkbox or switch. */
  field: <Name extends Path<Values>>(
    name: Name,
    options?: RegisterOptions<Values, Name>,
  ) => FieldBinding;
  /** The translated error of a field with a control of its own. */
  errorOf: (name: Path<Values>) => string | undefined;
  methods: UseFormReturn<Values, unknown, Output>;
}

const FORM_INVALID: Fault = { translationKey: 'FORM_INVALID' };

/** For a select of ids whose empty option means none. */
export const AS_ID = {
  setValueAs: (value: unknown): number | undefined => (value ? Number(value) : undefined),
};

/** An error that appears in mid-click would move the button from under the pointer. */
function afterClick(work: () => unknown): void {
  if (document.querySelector(':active')) addEventListener('mouseup', work, { once: true });
  else work();
}

/** A field that mounts late starts as an empty value, which is no input. */
const fingerprint = (values: FieldValues): string =>
  JSON.stringify(values, (_key, value: unknown) => (value === 0 ? 0 : value || undefined));

export function useSchemaForm<Values extends FieldValues, Output>(
  options: SchemaFormOptions<Values, Output>,
): SchemaForm<Values, Output> {
  const { schema, defaultValues, onSubmit } = options;
  const { describeFault } = useLanguage();
  const methods = useForm({ resolver: schemaResolver(schema), defaultValues, mode: 'onTouched' });
  const { errors, touchedFields, isSubmitted, isSubmitting } = methods.formState;
  const [failure, setFailure] = useState<Fault>();
  const [shownFields] = useState(() => new Set<string>());
  const opened = useRef('');
  useEffect(() => {
    opened.current = fingerprint(methods.getValues());
  }, [methods]);

  function errorOf(name: Path<Values>): string | undefined {
    shownFields.add(name);
    const { error } = methods.getFieldState(name, methods.formState);
    const isDue = isSubmitted || Boolean(get(touchedFields, name));
    return error?.type && isDue ? describeFault(toFault(error)) : undefined;
  }

  function showFailure(error: unknown): void {
    const faults = isRefusal(error) ? error.body.errorDataList : [faultOfError(error)];
    const isOnField = ({ field = '' }: Fault): boolean => shownFields.has(field);
    for (const [index, fault] of faults.filter(isOnField).entries()) {
      const name = fault.field as Path<Values>;
      methods.setError(name, toFieldError(fault), { shouldFocus: index === 0 });
    }
    setFailure(faults.find((fault) => !isOnField(fault)) ?? FORM_INVALID);
  }

  async function send(values: Output): Promise<void> {
    setFailure(undefined);
    try {
      await onSubmit(values);
    } catch (error) {
      showFailure(error);
    }
  }

  const isMended = failure === FORM_INVALID && Object.keys(errors).length === 0;
  return {
    methods,
    errorOf,
    field(name, registerOptions) {
      const props = methods.register(name, registerOptions);
      return {
        ...props,
        onBlur: async (event) => afterClick(() => props.onBlur(event)),
        error: errorOf(name),
      };
    },
    submit(event) {
      event?.preventDefault();
      if (!isSubmitting) void methods.handleSubmit(send, () => setFailure(FORM_INVALID))(event);
    },
    busy: isSubmitting,
    isChanged: () => fingerprint(methods.getValues()) !== opened.current,
    failure: failure && !isMended ? describeFault(failure) : undefined,
  };
}
