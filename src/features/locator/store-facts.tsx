import { displayPhone, phoneUrl } from '../../domain/contact.ts';
import type { StoreLocation } from '../../domain/generated/campaign-api.ts';
import styles from './card.module.css';

export function OpenLabel({ store }: { store: Pick<StoreLocation, 'open_now' | 'open_label'> }) {
  return (
    <p className={styles.status} data-open={store.open_now || undefined}>
      {store.open_label}
    </p>
  );
}

export function PhoneLink({ phone }: { phone: string }) {
  const url = phoneUrl(phone);
  if (!url) return <span>{phone}</span>;
  return (
    <a className={styles.phone} href={url}>
      {displayPhone(phone)}
    </a>
  );
}
