import { Box, Flex, chakra } from '@chakra-ui/react';
import type { ReactNode, SyntheticEvent } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Alert } from '@/ui/alert';
import { Button } from '@/ui/button';
import { StaleNotice } from './stale-notice';
import type { Change } from './three-way';
import { UnsavedGuard } from './unsaved-guard';

export interface EditorStatus {
  submit: (event: SyntheticEvent) => void;
  busy: boolean;
  /** While it holds, leaving asks first. After a save, navigate with `ignoreBlocker`. */
  dirty: boolean;
  failure: string | undefined;
  changes?: readonly Change[];
}

interface EditorShellProps {
  editor: EditorStatus;
  onCancel: () => void;
  children: ReactNode;
}

/** A form that fills a page, with Cancel and Save in a bar that sticks to the bottom. */
export function EditorShell({ editor, onCancel, children }: EditorShellProps): ReactNode {
  const { submit, busy, dirty, failure, changes } = editor;
  const { t } = useLanguage();
  return (
    <>
      <chakra.form noValidate onSubmit={submit} display="flex" flexDirection="column" gap="5">
        {changes && <StaleNotice changes={changes} />}
        {children}
        <Flex
          position="sticky"
          bottom="0"
          zIndex="sticky"
          wrap="wrap"
          align="center"
          justify="flex-end"
          gap="2"
          py="3"
          bg="bg"
          borderTopWidth="1px"
        >
          <Box flex="1 1 16rem" color="fg.muted">
            {failure ? <Alert tone="danger">{failure}</Alert> : dirty && t('ADMIN_UNSAVED')}
          </Box>
          <Button onClick={() => onCancel()}>{t('ACTION_CANCEL')}</Button>
          <Button type="submit" variant="primary" busy={busy}>
            {t('ACTION_SAVE')}
          </Button>
        </Flex>
      </chakra.form>
      {dirty && <UnsavedGuard />}
    </>
  );
}
