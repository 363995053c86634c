import { useEffect, useRef, type ReactNode } from 'react';
import { savedAddress } from '../../domain/ordering/order-basics.ts';
import { useProfile } from '../../runtime/profile.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { FieldFrame } from '../../ui/field-frame.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Stack } from '../../ui/page.tsx';
import { reveal, type BasicsProps } from './basics-flow.ts';
import styles from './basics.module.css';

/** Offered, and not filled in: an order may well be for somewhere else. */
function SavedAddress({ send }: Pick<BasicsProps, 'send'>): ReactNode {
  const primaryAddress = savedAddress(useProfile().profile);
  if (!primaryAddress) return null;
  function check(): void {
    send({ type: 'address.typed', address: { primaryAddress, secondaryAddress: '' } });
    send({ type: 'address.submitted' });
  }
  return (
    <div className={styles.destination}>
      <Icon name="pin" />
      <p>{primaryAddress}</p>
      <Button variant="quiet" size="small" onClick={check}>
        Use Saved Address
      </Button>
    </div>
  );
}

export function AddressStep({ snapshot, send }: BasicsProps) {
  const { draft, error } = snapshot.context;
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // Arrow keys that pass over the order types keep the focus; a button that has just gone cannot.
    if (error || document.activeElement === document.body) input.current?.focus();
  }, [error]);

  return (
    <Stack>
      <SavedAddress send={send} />
      <FieldFrame label="Delivery Address" help="Street, town and zip code" error={error}>
        {(control) => (
          <input
            {...control}
            ref={input}
            autoComplete="street-address"
            required
            maxLength={300}
            value={draft.primaryAddress}
            onChange={({ target }) => send({ type: 'address.typed', address: { primaryAddress: target.value } })}
          />
        )}
      </FieldFrame>
      <FieldFrame label="Apartment, suite or floor (optional)">
        {(control) => (
          <input
            {...control}
            autoComplete="address-line2"
            maxLength={100}
            value={draft.secondaryAddress}
            onChange={({ target }) => send({ type: 'address.typed', address: { secondaryAddress: target.value } })}
          />
        )}
      </FieldFrame>
      {snapshot.matches({ open: { address: 'corrected' } }) && (
        <Alert ref={reveal} kind="warning" role="alert">
          We've updated your address. Does this look right?
        </Alert>
      )}
      {snapshot.matches({ open: { address: 'passed' } }) && (
        <Alert ref={reveal} kind="success" role="alert">
          Looks great. Click confirm to proceed.
        </Alert>
      )}
    </Stack>
  );
}
