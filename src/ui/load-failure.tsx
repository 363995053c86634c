import type { ReactNode } from 'react';
import { asRefusal } from '../domain/refusal.ts';
import { Button } from './button.tsx';
import { EmptyState } from './page.tsx';

interface LoadFailureProps {
  /** What could not be fetched, such as `store`. */
  subject: string;
  error: unknown;
  heading?: 'h1' | 'h2';
  onRetry: () => void;
  /** Where to go instead, if the subject does not exist. */
  elsewhere: ReactNode;
}

export function LoadFailure({ subject, error, heading = 'h1', onRetry, elsewhere }: LoadFailureProps) {
  const { status, message } = asRefusal(error);
  if (status === 404) {
    return <EmptyState icon="search" heading={heading} title={`We couldn't find that ${subject}`} action={elsewhere} />;
  }
  return (
    <div role="alert">
      <EmptyState
        icon="warning"
        heading={heading}
        title={`We couldn't load the ${subject}`}
        action={<Button onClick={onRetry}>Try Again</Button>}
      >
        {message}
      </EmptyState>
    </div>
  );
}
