import type { ReactNode } from 'react';
import { displayPhone, phoneUrl } from '../../domain/contact.ts';
import type { Store } from '../../domain/generated/order-api.ts';
import { outsideHref } from '../../domain/site/links.ts';
import { ButtonLink } from '../../ui/button.tsx';

export function CallStore({ store: { phone } }: { store: Store }): ReactNode {
  const call = phoneUrl(phone);
  if (!call) return null;
  return (
    <ButtonLink variant="secondary" size="small" icon="phone" href={outsideHref(call)}>
      Call {displayPhone(phone)}
    </ButtonLink>
  );
}
