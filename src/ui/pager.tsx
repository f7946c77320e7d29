import { Flex, chakra } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/hooks/use-language';
import { Button } from './button';
import { IconButton } from './icon-button';
import { pageNumbers } from './page-numbers';

interface PagerProps {
  /** From 0. */
  page: number;
  totalPages: number;
  onChange: (page: number) => void;
}

export function Pager({ page, totalPages, onChange }: PagerProps): ReactNode {
  const { t, format } = useLanguage();
  if (totalPages < 2) return null;

  const goTo = (target: number): void => {
    if (target !== page && target >= 0 && target < totalPages) onChange(target);
  };
  return (
    <Flex as="nav" aria-label={t('PAGER_LABEL')} align="center" justify="center" gap="1">
      <IconButton
        icon={ChevronLeft}
        label={t('PAGER_PREVIOUS')}
        aria-disabled={page <= 0}
        onClick={() => goTo(page - 1)}
      />
      <chakra.span hideFrom="md" px="3" color="fg.muted">
        {t('PAGER_POSITION', { page: page + 1, total: totalPages })}
      </chakra.span>
      <Flex hideBelow="md" align="center" gap="1">
        {pageNumbers(page, totalPages).map((number, index) =>
          number === null ? (
            <chakra.span key={`gap-${index}`} aria-hidden px="1" color="fg.muted">
              …
            </chakra.span>
          ) : (
            <Button
              key={number}
              variant={number === page ? 'primary' : 'quiet'}
              px="2"
              aria-label={t('PAGER_PAGE', { page: number + 1 })}
              aria-current={number === page ? 'page' : undefined}
              onClick={() => goTo(number)}
            >
              {format.number(number + 1)}
            </Button>
          ),
        )}
      </Flex>
      <IconButton
        icon={ChevronRight}
        label={t('PAGER_NEXT')}
        aria-disabled={page >= totalPages - 1}
        onClick={() => goTo(page + 1)}
      />
    </Flex>
  );
}
