import { useSelector } from '@xstate/react';
import { useEffect, useRef } from 'react';
import { useFlow, useRuntime } from '../../runtime/context.ts';
import { provideScriptLoader } from '../../runtime/locator.ts';
import { Button } from '../../ui/button.tsx';
import { classNames } from '../../ui/class-names.ts';
import type { MapProps } from './map-props.ts';
import styles from './map.module.css';

const script: { loaded?: typeof import('./leaflet-map.tsx') } = {};

async function loadScript() {
  script.loaded ??= await import('./leaflet-map.tsx');
}

interface MapPanelProps extends MapProps {
  className?: string;
  /** There is nothing to show on the map yet, so a phone fetches it only when asked. */
  isOptional?: boolean;
}

/** Holds the map's place from the first paint, and fetches its code once that place is in view. */
export function MapPanel({ className, isOptional, ...props }: MapPanelProps) {
  const hasTileService = useRuntime().config.map.tileUrl !== '';
  const loader = useFlow((runtime) => provideScriptLoader(runtime, loadScript), { hasTileService });
  const state = useSelector(loader, (snapshot) => snapshot);
  const panel = useRef<HTMLElement>(null);
  const lookout = useRef<HTMLDivElement>(null);
  const isOffered = isOptional && state.matches('notLoaded');

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      loader.send({ type: 'map.wanted' });
    });
    if (lookout.current) observer.observe(lookout.current);
    return () => observer.disconnect();
  }, [loader]);

  function show() {
    loader.send({ type: 'map.wanted' });
    panel.current?.focus({ preventScroll: true });
  }

  return (
    <section
      ref={panel}
      tabIndex={-1}
      data-offered={isOffered || undefined}
      aria-label="Map"
      aria-busy={state.hasTag('busy')}
      className={classNames(styles.panel, className)}
    >
      <div ref={lookout} className={styles.lookout} />
      {isOffered && (
        <div className={styles.offer}>
          <Button variant="secondary" size="small" icon="pin" onClick={show}>
            Show Map
          </Button>
        </div>
      )}
      {state.matches('loaded') && script.loaded && (
        <script.loaded.LeafletMap
          {...props}
          showsOutline={state.matches({ loaded: 'outline' })}
          onTiles={loader.send}
        />
      )}
      {state.matches('failed') && (
        <div role="status" className={styles.notice}>
          <strong>The map could not load.</strong>
          <Button variant="secondary" size="small" onClick={() => location.reload()}>
            Reload Page
          </Button>
        </div>
      )}
      {state.matches('authFailure') && (
        <div role="status" className={styles.notice}>
          <strong>Error: AuthFailure</strong>
          The map service refused this site's key. Everything else works without the map.
        </div>
      )}
    </section>
  );
}
