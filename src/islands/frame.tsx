import { QueryClientProvider } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { RuntimeContext } from '../runtime/context.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { LinkNavigation } from '../ui/link.tsx';
import { PictureOrigin } from '../ui/picture.tsx';
import { ErrorBoundary, ErrorPage } from './error-page.tsx';

interface FrameProps {
  runtime: Runtime;
  children: ReactNode;
  onShown?: () => void;
}

/** What every React root has around its view. */
export function Frame({ runtime, children, onShown }: FrameProps) {
  useEffect(() => onShown?.(), [onShown]);
  return (
    <RuntimeContext value={runtime}>
      <QueryClientProvider client={runtime.queryClient}>
        <LinkNavigation value={runtime.navigation}>
          <PictureOrigin value={runtime.config.origin}>
            <ErrorBoundary fallback={<ErrorPage />}>{children}</ErrorBoundary>
          </PictureOrigin>
        </LinkNavigation>
      </QueryClientProvider>
    </RuntimeContext>
  );
}
