import { useSelector } from '@xstate/react';
import { useFlow } from '../../runtime/context.ts';
import { provideStaffSession } from '../../runtime/staff-session.ts';
import { EmptyState, Page, Stack } from '../../ui/page.tsx';
import { Skeleton } from '../../ui/skeleton.tsx';
import { Board } from './board.tsx';
import { SignIn } from './sign-in.tsx';
import { StorePicker } from './store-picker.tsx';
import { asView } from './views.ts';

export function StaffPage({ storeId, view }: { storeId?: string; view?: string }) {
  const session = useFlow(provideStaffSession);
  const state = useSelector(session, (snapshot) => snapshot);
  const { staff } = state.context;

  if (staff) {
    const only = staff.stores.length === 1 ? staff.stores[0] : undefined;
    const store = staff.stores.find(({ id }) => id === storeId) ?? only;
    if (!store) return <StorePicker staff={staff} session={session} />;
    return <Board key={store.id} store={store} view={asView(view)} session={session} />;
  }
  if (state.hasTag('form')) return <SignIn session={session} />;
  return (
    <Page width="narrow">
      {state.matches('unreachable') ? (
        <EmptyState icon="warning" heading="h1" title="The board is offline">
          Check this tablet's connection. The board comes back by itself.
        </EmptyState>
      ) : (
        <Stack aria-busy="true">
          <h1 className="fc-hidden">Loading the order board</h1>
          <Skeleton shape="title" />
          <Skeleton shape="control" />
          <Skeleton shape="control" />
        </Stack>
      )}
    </Page>
  );
}
