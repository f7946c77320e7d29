import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useAccount } from '@/hooks/account';

/**
 * No cache outlives its screen, so no editor opens on an old copy. Requests go out whatever the
 * browser says of the network, since only the server's answer tells whether it can be reached.
 */
const createQueryClient = (): QueryClient =>
  new QueryClient({
    defaultOptions: {
      queries: {
        gcTime: 0,
        retry: false,
        networkMode: 'always',
        refetchOnReconnect: true,
        refetchOnWindowFocus: false,
      },
      mutations: { networkMode: 'always' },
    },
  });

export function WithQueries({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(createQueryClient);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}

/** Surrounds every back-office screen, and its menu. */
export function BackOffice({ children }: { children: ReactNode }): ReactNode {
  return (
    <WithQueries key={useAccount().uid}>
      <div data-density="compact">{children}</div>
    </WithQueries>
  );
}
