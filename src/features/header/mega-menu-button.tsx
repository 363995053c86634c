import { useEffect, useId, useRef, useState } from 'react';
import { PlainButton } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import styles from './header.module.css';

type Panel = typeof import('./mega-menu.tsx');

/** Opens the mega-menu under the header. Its code is fetched when the pointer or the focus comes near. */
export function MegaMenuButton() {
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const [panel, setPanel] = useState<Panel>();
  const load = () => void import('./mega-menu.tsx').then(setPanel, () => setOpen(false));

  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const closeFromOutside = ({ target }: Event) => frame.current?.contains(target as Node) || setOpen(false);
    function closeByEscape({ key }: KeyboardEvent) {
      if (key !== 'Escape') return;
      setOpen(false);
      frame.current?.querySelector('button')?.focus();
    }
    addEventListener('click', closeFromOutside, { signal: listening.signal });
    addEventListener('focusin', closeFromOutside, { signal: listening.signal });
    addEventListener('keydown', closeByEscape, { signal: listening.signal });
    return () => listening.abort();
  }, [isOpen]);

  return (
    <div ref={frame} className={styles.explore}>
      <PlainButton
        className={styles.opener}
        aria-expanded={isOpen}
        aria-controls={id}
        onPointerEnter={load}
        onFocus={load}
        onClick={() => {
          load();
          setOpen(!isOpen);
        }}
      >
        <Icon name={isOpen ? 'close' : 'menu'} />
        <span>Explore</span>
      </PlainButton>
      <div id={id} className={styles.panel} hidden={!(isOpen && panel)}>
        {isOpen && panel && <panel.MegaMenu onLeave={() => setOpen(false)} />}
      </div>
    </div>
  );
}
