import { useSelector } from '@xstate/react';
import { useEffect, useRef } from 'react';
import { SignInAgain } from '../features/account/sign-in-again.tsx';
import { useRuntime } from '../runtime/context.ts';
import { ToastList } from '../ui/toast-list.tsx';
import { ErrorPage } from './error-page.tsx';
import styles from './overlay.module.css';

function ConnectionBanner() {
  const layer = useRef<HTMLDivElement>(null);
  // As a popover it shows above an open dialog.
  useEffect(() => layer.current?.showPopover?.(), []);
  return (
    <div ref={layer} popover="manual" data-connection-banner className={styles.disconnected} role="alert">
      <button type="button" className={styles.banner} onClick={() => location.reload()}>
        We seem to have lost connection to the store. Please check your internet connection and click here to reload.
      </button>
    </div>
  );
}

/** What lies over the whole page: toasts, the lost connection, a crash. */
export function Overlay() {
  const { app } = useRuntime();
  const snapshot = useSelector(app, (state) => state);
  return (
    <>
      {snapshot.matches({ running: 'disconnected' }) && <ConnectionBanner />}
      {snapshot.matches('crashed') && (
        <div className={styles.crashed}>
          <ErrorPage />
        </div>
      )}
      <SignInAgain />
      <ToastList
        toasts={snapshot.context.toasts.map((toast) => ({ ...toast, kind: toast.kind ?? 'info' }))}
        onDismiss={(id) => app.send({ type: 'toast.ended', id })}
      />
    </>
  );
}
