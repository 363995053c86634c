import type { ReactNode } from 'react';
import type { Profile } from '../../domain/generated/order-api.ts';
import { asRefusal } from '../../domain/refusal.ts';
import type { Href } from '../../domain/site/links.ts';
import { useRuntime, useTitle } from '../../runtime/context.ts';
import { useProfile } from '../../runtime/profile.ts';
import { Alert } from '../../ui/alert.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { Card, Page, Stack } from '../../ui/page.tsx';
import { FormSkeleton } from './form-skeleton.tsx';
import styles from './member.module.css';
import { useGate } from './use-gate.ts';

function MemberCard({ profile }: { profile: Profile | undefined }) {
  return (
    <div className={styles.memberCard}>
      <span className={styles.club}>My {useRuntime().config.chain.name}</span>
      <strong className={styles.holder}>{profile?.name}</strong>
      <span className={styles.number}>
        {profile && <span className="fc-hidden">Card number </span>}
        {profile?.printed_card_number.replace(/\d{4}(?=\d)/g, '$& ')}
      </span>
    </div>
  );
}

interface MemberLayoutProps {
  title: 'Account Information' | 'Contact Information';
  form: (profile: Profile) => ReactNode;
  /** Shown under the form's card. */
  children?: ReactNode;
}

/** The members' screens. Anybody else is sent to the login. */
export function MemberLayout({ title, form, children }: MemberLayoutProps) {
  const { links } = useRuntime();
  useGate('members');
  useTitle(title);
  const { profile, query } = useProfile();
  const tabs: [IconName, string, Href][] = [
    ['user', 'Account Information', links.auth('/profile')],
    ['phone', 'Contact Information', links.auth('/contact')],
    ['receipt', 'Order History', links.orders()],
  ];

  // The form waits for the server's copy, since the stored one may be days old.
  let content = query.data ? <div key={query.data.id}>{form(query.data)}</div> : <FormSkeleton fields={4} />;
  if (!query.data && query.isError) {
    const retry = (
      <Button size="small" variant="secondary" busy={query.isFetching} onClick={() => void query.refetch()}>
        Try Again
      </Button>
    );
    content = (
      <Alert kind="error" action={retry}>
        {asRefusal(query.error).message}
      </Alert>
    );
  }

  return (
    <Page className={styles.page}>
      <div className={styles.head}>
        <h1 tabIndex={-1}>My Account</h1>
        <ButtonLink href={links.auth('/logout')} variant="secondary" size="small">
          Logout
        </ButtonLink>
      </div>
      <Stack>
        <MemberCard profile={profile} />
        <nav aria-label="My Account">
          <ul className={styles.tabs}>
            {tabs.map(([icon, label, href]) => (
              <li key={href}>
                <Link href={href} className={styles.tab} aria-current={label === title ? 'page' : undefined}>
                  <Icon name={icon} />
                  {label}
                </Link>
              </li>
            ))}
          </ul>
        </nav>
      </Stack>
      <Stack>
        <Card>
          <Stack>
            <h2>{title}</h2>
            {content}
          </Stack>
        </Card>
        {query.data && children}
      </Stack>
    </Page>
  );
}
