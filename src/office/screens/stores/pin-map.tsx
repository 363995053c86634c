import { divIcon, type LatLng, type Marker as LeafletMarker } from 'leaflet';
import 'leaflet/dist/leaflet.css';
import { useEffect, type ReactNode } from 'react';
import { AttributionControl, MapContainer, Marker, ScaleControl, TileLayer, useMap, useMapEvent } from 'react-leaflet';
import bordersUrl from 'us-atlas/counties-10m.json?url';
import type { Point } from '../../../domain/stores/geo.ts';
import { showOutline } from '../../../ui/outline-tiles.ts';
import { site, tileUrl } from '../../runtime/site.ts';
import styles from './stores.module.css';

const ICON = divIcon({
  className: styles.pin,
  iconSize: [30, 40],
  iconAnchor: [15, 40],
  html: '<svg viewBox="0 0 30 40" aria-hidden="true"><path d="M15 39C7 29 1 23 1 15a14 14 0 0 1 28 0c0 8-6 14-14 24"/><circle cx="15" cy="15" r="5"/></svg>',
});

/** In pixels. */
const STEPS: Record<string, [x: number, y: number]> = {
  ArrowUp: [0, -8],
  ArrowDown: [0, 8],
  ArrowLeft: [-8, 0],
  ArrowRight: [8, 0],
};

/** Borders alone say nothing at the scale of a street. */
const ZOOM = tileUrl ? 15 : 8;

interface PinProps {
  point: Point;
  onMove(point: Point): void;
}

/** Lies under the tiles, so it shows wherever they fail. */
function Outline(): ReactNode {
  const map = useMap();
  useEffect(() => showOutline(map, bordersUrl), [map]);
  return null;
}

function Pin({ point: { lat, long }, onMove }: PinProps): ReactNode {
  const map = useMap();
  function moveTo(place: LatLng): void {
    const { lat, lng } = place.wrap();
    onMove({ lat: Number(lat.toFixed(6)), long: Number(lng.toFixed(6)) });
  }
  useMapEvent('click', ({ latlng }) => moveTo(latlng));
  useEffect(() => void map.panInside([lat, long], { padding: [48, 48], animate: false }), [map, lat, long]);
  return (
    <Marker
      position={[lat, long]}
      icon={ICON}
      title="The store's pin. The arrow keys move it."
      draggable
      eventHandlers={{
        dragend: ({ target }) => moveTo((target as LeafletMarker).getLatLng()),
        keydown({ originalEvent: event }) {
          const step = STEPS[event.key];
          if (!step) return;
          event.preventDefault();
          moveTo(map.unproject(map.project([lat, long]).add(step)));
        },
      }}
    />
  );
}

export function PinMap({ point, onMove }: PinProps): ReactNode {
  return (
    <MapContainer
      center={[point.lat, point.long]}
      zoom={ZOOM}
      minZoom={3}
      maxZoom={18}
      scrollWheelZoom={false}
      attributionControl={false}
    >
      <AttributionControl prefix={false} />
      <ScaleControl metric={false} />
      <Outline />
      {tileUrl && <TileLayer url={tileUrl} attribution={site.map.attribution} referrerPolicy="origin" zIndex={2} />}
      <Pin point={point} onMove={onMove} />
    </MapContainer>
  );
}
