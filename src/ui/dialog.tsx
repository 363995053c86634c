import { useEffect, useId, useRef, type ReactNode } from 'react';
import { IconButton } from './button.tsx';
import styles from './dialog.module.css';
import { deliverWhenAdopted } from './early-input.ts';

interface DialogProps {
  open: boolean;
  title: ReactNode;
  /** Asked for by Escape, the close button or the backdrop. Without it the dialog cannot be dismissed. */
  onClose?: () => void;
  /** Stays in view while the body scrolls. */
  footer?: ReactNode;
  /** For a whole screen. */
  wide?: boolean;
  /** It came with the page and its chart cannot ask yet, so an inline script opens it, going by this name. */
  ahead?: string;
  children: ReactNode;
}

/** A modal: a sheet at the foot of a phone, and a centred card on a wide screen. */
export function Dialog({ open, ...props }: DialogProps) {
  return open ? <OpenDialog {...props} /> : null;
}

function OpenDialog({ title, onClose, footer, wide, ahead, children }: Omit<DialogProps, 'open'>) {
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);

  useEffect(() => {
    const element = dialog.current;
    if (!element || ahead) return;
    const opener = document.activeElement;
    if (!element.open) {
      // Locking the page takes its scrollbar away, and the page would widen under the backdrop.
      element.toggleAttribute('data-hides-scrollbar', innerWidth > document.documentElement.clientWidth);
      element.showModal();
    }
    // Browsers let a second Escape close any dialog, whatever its owner says.
    element.onclose = () => element.isConnected && !element.open && element.showModal();
    return () => {
      element.onclose = null;
      element.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [ahead]);

  return (
    // eslint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Escape is the backdrop's key.
    <dialog
      ref={dialog}
      className={styles.dialog}
      data-wide={wide}
      data-ahead={ahead}
      closedby={ahead ? 'none' : undefined}
      suppressHydrationWarning
      aria-labelledby={titleId}
      onClick={(event) => event.target === event.currentTarget && onClose?.()}
      onClose={deliverWhenAdopted}
      onCancel={(event) => {
        event.preventDefault();
        onClose?.();
      }}
    >
      <div className={styles.head}>
        <h2 id={titleId} tabIndex={-1}>
          {title}
        </h2>
        {onClose && <IconButton icon="close" label="Close" onClick={onClose} />}
      </div>
      <div className={styles.body}>{children}</div>
      {footer && <div className={styles.foot}>{footer}</div>}
    </dialog>
  );
}
