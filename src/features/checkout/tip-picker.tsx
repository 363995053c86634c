import { cleanTip, CUSTOM_TIP, tipSelectionOf } from '../../domain/ordering/checkout-form.ts';
import { formatDollars, toCents, toDollars } from '../../domain/pricing/money.ts';
import { tipCents } from '../../domain/pricing/tips.ts';
import { ChoiceTiles } from '../../ui/choice-tiles.tsx';
import { Field } from '../../ui/field.tsx';
import { Stack } from '../../ui/page.tsx';
import type { FormProps } from './checkout-flow.ts';

export function TipPicker({ order, form, send, locked }: FormProps & { locked: boolean }) {
  const rules = order.checkout_behaviors.tips;
  const selection = tipSelectionOf(order, form);
  // A default that is not among the presets still needs a tile to be seen and changed.
  const percents = [...new Set([...rules.percents, rules.default_percent ?? 0])].filter(Boolean).sort((a, b) => a - b);
  const presets = percents.map((percent) => ({
    value: String(percent),
    label: `${percent}%`,
    detail: formatDollars(toDollars(tipCents(rules, { percent }, toCents(order.subtotal)))),
  }));

  return (
    <Stack gap={3}>
      <ChoiceTiles
        legend="Add a tip"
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
          value={form.tip ?? ''}
          onChange={({ target }) =>
            send({ type: 'tip.changed', changes: { tip: cleanTip(target.value, rules.max_value) } })
          }
        />
      )}
    </Stack>
  );
}
