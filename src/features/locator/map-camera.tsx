import { DomEvent, latLngBounds, type LatLngTuple } from 'leaflet';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useMap, useMapEvents } from 'react-leaflet';
import { milesBetween, type Point } from '../../domain/stores/geo.ts';
import { Button } from '../../ui/button.tsx';
import type { MapProps } from './map-props.ts';
import styles from './map.module.css';

export const DEFAULT_VIEW = { center: [42.36, -71.06] as LatLngTuple, zoom: 10 };
const STORE_ZOOM = 13;

const tupleOf = ({ lat, long }: Point): LatLngTuple => [lat, long];

/** Frames the results when they change, and a store when its card is selected. */
export function Camera({ pins, center, keepsView, selectedId, revealed, animates }: MapProps & { animates: boolean }) {
  const map = useMap();
  const hasFramed = useRef(false);

  const frame = useEffectEvent(() => {
    const places = center ? [...pins, center] : pins;
    if (places.length === 0 || (hasFramed.current && (keepsView || selectedId))) return;
    hasFramed.current = true;
    // Without animation, since Leaflet ignores a move that is asked for during a zoom.
    map.fitBounds(latLngBounds(places.map(tupleOf)), {
      paddingTopLeft: [24, 48],
      paddingBottomRight: [56, 20],
      maxZoom: pins.length > 0 ? STORE_ZOOM : DEFAULT_VIEW.zoom,
      animate: false,
    });
  });
  // A refetch that only changes opening hours must leave the map where the diner put it.
  const shown = JSON.stringify([center, pins.map(({ id }) => id)]);
  useEffect(() => frame(), [shown]);

  const reveal = useEffectEvent((id: string) => {
    const pin = pins.find((candidate) => candidate.id === id);
    if (pin && id === selectedId) map.flyTo(tupleOf(pin), STORE_ZOOM, { animate: animates, duration: 0.6 });
  });
  useEffect(() => {
    if (revealed) reveal(revealed.id);
  }, [revealed]);

  useEffect(() => {
    const container = map.getContainer();
    container.setAttribute('role', 'group');
    container.setAttribute('aria-label', 'Map of stores. Arrow keys move it; plus and minus zoom.');
    // A host page can resize the container without resizing the window.
    const observer = new ResizeObserver(() => map.invalidateSize());
    observer.observe(container);
    return () => observer.disconnect();
  }, [map]);
  return null;
}

/** Offers to search where the diner has moved the map. */
export function AreaSearch({ pins, onSearchArea }: Required<Pick<MapProps, 'pins' | 'onSearchArea'>>) {
  const [movedFrom, setMovedFrom] = useState<MapProps['pins']>();
  const map = useMapEvents({
    dragend: () => setMovedFrom(pins),
    keydown: ({ originalEvent }) => originalEvent.key.startsWith('Arrow') && setMovedFrom(pins),
  });
  if (movedFrom !== pins) return null;

  function search() {
    const { lat, lng } = map.getCenter().wrap();
    const corner = map.getBounds().getNorthEast();
    setMovedFrom(undefined);
    onSearchArea({ lat, long: lng }, milesBetween({ lat, long: lng }, { lat: corner.lat, long: corner.lng }));
  }

  return (
    <div className={styles.areaSearch} ref={(element) => void (element && DomEvent.disableClickPropagation(element))}>
      <Button variant="secondary" size="small" icon="search" onClick={search}>
        Search This Area
      </Button>
    </div>
  );
}
