import { TermsPage } from '../../features/page/terms-page.tsx';
import { TopicPage } from '../../features/page/topic-page.tsx';
import { useRuntime } from '../../runtime/context.ts';
import type { Island, ViewProps } from '../island.ts';
import { NotFound } from '../not-found.tsx';

function PageView({ params }: ViewProps) {
  const { megaMenu, termsUrl } = useRuntime().config.chain;
  const topic = megaMenu.find(({ url }) => url === params.page);
  if (topic) return <TopicPage topic={topic} />;
  return params.page === termsUrl ? <TermsPage /> : <NotFound />;
}

export const island: Island = { View: PageView };
