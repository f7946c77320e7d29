import { useEffect } from 'react';
import { useLanguage } from '@/hooks/use-language';

export function useTabTitle(title: string): void {
  const { name } = useLanguage().brand;
  useEffect(() => {
    document.title = `${title} · ${name}`;
  }, [title, name]);
}
