import { useRuntime } from '../runtime/context.ts';
import { ButtonLink } from '../ui/button.tsx';
import { EmptyState, Page } from '../ui/page.tsx';

export function NotFound() {
  const { links } = useRuntime();
  return (
    <Page width="narrow">
      <EmptyState
        icon="search"
        heading="h1"
        title="We couldn't find that page"
        action={<ButtonLink href={links.locator()}>Find a Store</ButtonLink>}
      />
    </Page>
  );
}
