import type { Href } from '../domain/site/links.ts';
import styles from './breadcrumbs.module.css';
import { Link } from './link.tsx';

/** The last crumb is the present page. */
export function Breadcrumbs({ trail }: { trail: { label: string; href?: Href }[] }) {
  return (
    <nav aria-label="Breadcrumb">
      <ol className={styles.trail}>
        {trail.map(({ label, href }, index) => (
          <li key={index} aria-current={index === trail.length - 1 ? 'page' : undefined}>
            {href ? <Link href={href}>{label}</Link> : <span>{label}</span>}
          </li>
        ))}
      </ol>
    </nav>
  );
}
