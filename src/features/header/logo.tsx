import { use } from 'react';
import { useRuntime } from '../../runtime/context.ts';
import { Link } from '../../ui/link.tsx';
import { PictureOrigin, pictureUrl } from '../../ui/picture.tsx';
import styles from './header.module.css';

/** The chain's own logo, or else a sprig beside its name. */
export function Logo() {
  const { links, config } = useRuntime();
  const origin = use(PictureOrigin);
  const { name, logo } = config.chain;
  return (
    <Link href={links.home()} className={styles.logo} aria-label={`${name} home`}>
      {logo ? (
        <img src={pictureUrl(logo, origin)} alt="" />
      ) : (
        <>
          <svg viewBox="0 0 36 36" aria-hidden="true">
            <rect width="36" height="36" rx="11" />
            <path d="M17 18C11 18 8 14 8 9c6 0 9 4 9 9m2 0c0-7 3-11 10-11 0 7-4 11-10 11" />
            <circle cx="13.5" cy="25" r="4" />
            <circle cx="22.5" cy="25" r="4" />
          </svg>
          <span>{name}</span>
        </>
      )}
    </Link>
  );
}
