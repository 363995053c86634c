import { memo, useEffect, useRef, useState } from 'react';
import { IconButton } from '../../ui/button.tsx';
import styles from './menu.module.css';

/** A section is the current one once its top has passed this far down the window. */
const READING_LINE = 140;

interface CategoryTabsProps {
  tabs: { name: string; anchor: string }[];
  onSearch: () => void;
}

/** Links to the menu's sections. They stay in view, and follow the scroll. */
export const CategoryTabs = memo(function CategoryTabs({ tabs, onSearch }: CategoryTabsProps) {
  const list = useRef<HTMLUListElement>(null);
  const [reached, setReached] = useState<string>();
  const current = (tabs.find(({ anchor }) => anchor === reached) ?? tabs[0])?.anchor;

  useEffect(() => {
    const hasPassed = (anchor: string) =>
      (document.getElementById(anchor)?.getBoundingClientRect().top ?? Infinity) <= READING_LINE;
    const follow = () => setReached(tabs.findLast(({ anchor }) => hasPassed(anchor))?.anchor);
    const frame = requestAnimationFrame(follow);
    addEventListener('scroll', follow, { passive: true });
    return () => {
      cancelAnimationFrame(frame);
      removeEventListener('scroll', follow);
    };
  }, [tabs]);

  useEffect(() => {
    const strip = list.current;
    const tab = strip?.querySelector<HTMLElement>('[aria-current]');
    if (strip && tab) strip.scrollTo({ left: tab.offsetLeft - (strip.clientWidth - tab.clientWidth) / 2 });
  }, [current]);

  return (
    <nav className={styles.tabs} aria-label="Menu categories">
      <IconButton icon="search" label="Go to search" onClick={onSearch} />
      <ul ref={list}>
        {tabs.map(({ name, anchor }) => (
          <li key={anchor}>
            <a href={`#${anchor}`} aria-current={anchor === current ? 'location' : undefined}>
              {name}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
});
