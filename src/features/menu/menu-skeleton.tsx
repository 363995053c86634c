import { Skeleton } from '../../ui/skeleton.tsx';
import cards from './cards.module.css';
import styles from './menu.module.css';

const CATEGORIES = 8;
const SECTIONS = 4;
const CARDS = 8;

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

export function MenuSkeleton() {
  return (
    <div role="status" aria-label="Loading the menu">
      <Skeleton shape="control" className={styles.toolsPlaceholder} />
      <div className={styles.tabs} data-placeholder="categories">
        {upTo(CATEGORIES).map((tab) => (
          <Skeleton key={tab} className={styles.tabPlaceholder} />
        ))}
      </div>
      {upTo(SECTIONS).map((section) => (
        <div key={section} className={styles.section}>
          <Skeleton shape="title" />
          <div className={cards.cards} data-placeholder="cards">
            {upTo(CARDS).map((card) => (
              <Skeleton key={card} className={cards.placeholder} />
            ))}
          </div>
        </div>
      ))}
    </div>
  );
}
