import type { ReactNode } from 'react';
import type { Href, Links } from '../domain/site/links.ts';
import { Alert } from './alert.tsx';
import { ButtonLink } from './button.tsx';
import styles from './member-offer.module.css';

interface MemberOfferProps {
  links: Links;
  /** Where the diner lands once they are signed in. */
  returnTo: Href;
  /** Its figure is about to change. */
  pending?: boolean;
  children: ReactNode;
}

/** Tells a guest what members get, with the two ways to become one. */
export function MemberOffer({ links, returnTo, pending, children }: MemberOfferProps): ReactNode {
  const search = { auth_redirect: returnTo };
  const ways = (
    <span className={styles.ways}>
      <ButtonLink variant="secondary" size="small" href={links.auth('/login', search)}>
        Sign In
      </ButtonLink>
      <ButtonLink variant="secondary" size="small" href={links.auth('/join', search)}>
        Join
      </ButtonLink>
    </span>
  );
  return (
    <Alert action={ways} aria-busy={pending || undefined} className={styles.offer}>
      {children}
    </Alert>
  );
}
