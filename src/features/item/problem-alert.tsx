import type { ReactNode } from 'react';
import type { MenuItem, Problem } from '../../domain/generated/order-api.ts';
import { useOtherTimes } from '../../runtime/use-other-times.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button } from '../../ui/button.tsx';

interface ProblemAlertProps {
  storeId: string;
  item: MenuItem;
  problem: Problem;
}

/** Why an item cannot be had. If only the time is wrong, it offers one that is right. */
export function ProblemAlert({ storeId, item, problem }: ProblemAlertProps): ReactNode {
  const isOutOfHours = Boolean(item.unavailable) && !item.is_sold_out;
  const { periods, offerFor } = useOtherTimes(storeId, isOutOfHours);
  const period = periods.find(({ items }) => items.some(({ id }) => id === item.id));
  const offer = isOutOfHours && period && offerFor(period);
  return (
    <Alert kind="warning" action={offer && <Button variant="secondary" size="small" {...offer} />}>
      {problem.display_message}
    </Alert>
  );
}
