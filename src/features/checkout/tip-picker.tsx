import type { ReactNode } from 'react';
import { cleanTip, CUSTOM_TIP, tipChoiceOf } from '../../domain/ordering/checkout-form.ts';
import { formatCents, formatDollars, toCents } from '../../domain/pricing/money.ts';
import { tipCents } from '../../domain/pricing/tips.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';
import { ChoiceTiles } from '../../ui/choice-tiles.tsx';
import { Field } from '../../ui/field.tsx';
import { Stack } from '../../ui/page.tsx';
import type { FormProps } from './checkout-flow.ts';

export function TipPicker({ order, form, send, locked }: FormProps & { locked: boolean }) {
  const rules = order.checkout_behaviors.tips;
  const { tipSelection: selection, tip } = tipChoiceOf(order, form);
  // A default that is not among the presets still needs a tile to be seen and changed.
  const percents = [...new Set([...rules.percents, rules.default_percent ?? 0])].filter(Boolean).sort((a, b) => a - b);
  const presets = percents.map((percent) => ({
    value: String(percent),
    label: `${percent}%`,
    detail: formatCents(tipCents(rules, { percent }, toCents(order.subtotal))),
  }));

  return (
    <Stack gap={3}>
      <ChoiceTiles
        legend={order.courier ? 'Add a tip for your courier' : 'Add a tip'}
        value={selection}
        disabled={locked}
        choices={[{ value: '0', label: 'None' }, ...presets, { value: CUSTOM_TIP, label: 'Other' }]}
        onChange={(tipSelection) => send({ type: 'tip.changed', changes: { tipSelection } })}
      />
      {selection === CUSTOM_TIP && (
        <Field
          label="Tip amount ($)"
          help={rules.max_value ? `Up to ${formatDollars(rules.max_value)}` : undefined}
          inputMode="decimal"
          autoComplete="off"
          placeholder="0.00"
          readOnly={locked}
          value={tip}
          onChange={({ target }) =>
            send({
              type: 'tip.changed',
              changes: { tipSelection: CUSTOM_TIP, tip: cleanTip(target.value, rules.max_value) },
            })
          }
        />
      )}
    </Stack>
  );
}

/** The order's tip is not the one that is chosen, so it cannot be placed yet. */
export function UnsavedTip({ order, send }: Omit<FormProps, 'form'>): ReactNode {
  const retry = (
    <Button variant="secondary" size="small" onClick={() => send({ type: 'tip.changed', changes: {} })}>
      Try Again
    </Button>
  );
  return (
    <Alert kind="error" title="We couldn't update your tip." action={retry}>
      Your order still has {order.tip > 0 ? `a tip of ${formatDollars(order.tip)}` : 'no tip'}.
    </Alert>
  );
}
