import { memo, useEffect, useId, useRef } from 'react';
import { handoffLabel, handoffOf, offeredHandoffs } from '../../domain/ordering/order-basics.ts';
import { useRuntime } from '../../runtime/context.ts';
import { Button } from '../../ui/button.tsx';
import { ChoiceTiles } from '../../ui/choice-tiles.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useEarlyInput } from '../../ui/early-input.ts';
import { Link } from '../../ui/link.tsx';
import { Stack } from '../../ui/page.tsx';
import { AddressStep } from './address-step.tsx';
import type { BasicsProps } from './basics-flow.ts';
import styles from './basics.module.css';
import { HANDOFF_ICONS } from './handoff-icons.ts';
import { TimeStep } from './time-step.tsx';

function nextMove({ snapshot }: BasicsProps) {
  if (snapshot.matches({ open: { address: 'passed' } }))
    return { label: 'Confirm', type: 'address.confirmed' } as const;
  if (snapshot.matches({ open: { address: 'corrected' } }))
    return { label: 'Yes, Check Address', type: 'address.submitted' } as const;
  if (snapshot.matches({ open: 'address' })) return { label: 'Check Address', type: 'address.submitted' } as const;
  return { label: 'Confirm Order Time', type: 'basics.confirmed' } as const;
}

/** While the chart is `starting` it must not be drawn again, which would undo a choice that the starter holds. */
export const BasicsDialog = memo(function BasicsDialog(props: BasicsProps) {
  const { store, snapshot, send } = props;
  const { links } = useRuntime();
  const formId = useId();
  const reasonId = useId();
  const submit = useRef<HTMLButtonElement>(null);
  const handoffs = offeredHandoffs(store);
  const handoff = handoffOf(snapshot.context.draft);
  const { label, type } = nextMove(props);
  const busy = snapshot.hasTag('busy');
  const isAhead = snapshot.matches('starting');
  const blocked = !isAhead && !busy && !snapshot.can({ type });
  const early = useEarlyInput(() => send({ type: 'basics.confirmed' }));

  useEffect(() => {
    // Enter in the address field may have confirmed it, and taken the field away.
    if (document.activeElement === document.body) submit.current?.focus();
  }, [type]);

  const footer = (
    <>
      {blocked && (
        <p id={reasonId} className={styles.reason}>
          Please select a date and time for your order.
        </p>
      )}
      <Button
        ref={submit}
        type="submit"
        aria-describedby={blocked ? reasonId : undefined}
        form={formId}
        size="large"
        block
        busy={busy}
        disabled={blocked}
        {...early}
      >
        {label}
      </Button>
    </>
  );
  return (
    <Dialog
      open
      title="How would you like your order?"
      ahead={isAhead ? store.id : undefined}
      footer={footer}
      onClose={snapshot.context.confirmed ? () => send({ type: 'basics.dismissed' }) : undefined}
    >
      <form
        id={formId}
        noValidate
        // A choice that the browser restored after Back would reach no handler.
        autoComplete="off"
        onSubmit={(event) => {
          event.preventDefault();
          send({ type });
        }}
      >
        <Stack gap={5}>
          <Stack gap={3}>
            <p className={styles.store}>
              {store.name} · <Link href={links.locator({ ordernow: 'true' })}>Choose another store</Link>
            </p>
            <ChoiceTiles
              legend="Order type"
              hideLegend
              columns={handoffs.length === 3 ? 3 : 2}
              value={handoff}
              choices={handoffs.map((value) => ({
                value,
                label: handoffLabel(store, value),
                icon: HANDOFF_ICONS[value],
              }))}
              onChange={(chosen) => send({ type: 'handoff.chosen', handoff: chosen })}
            />
            {handoff === 'curbside' && store.curbside.label_help_text && (
              <p className={styles.store}>{store.curbside.label_help_text}</p>
            )}
          </Stack>
          {snapshot.matches({ open: 'address' }) ? <AddressStep {...props} /> : <TimeStep {...props} />}
        </Stack>
      </form>
    </Dialog>
  );
});
