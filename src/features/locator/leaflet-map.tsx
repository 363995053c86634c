import { divIcon, type LeafletEventHandlerFnMap, type Marker as LeafletMarker } from 'leaflet';
import leafletStyles from 'leaflet/dist/leaflet.css?inline';
import { memo, useEffect, useMemo, useRef } from 'react';
import { AttributionControl, MapContainer, Marker, TileLayer, ZoomControl } from 'react-leaflet';
import { useRuntime } from '../../runtime/context.ts';
import { tileUrlOf } from '../../runtime/locator.ts';
import { AreaSearch, Camera, DEFAULT_VIEW } from './map-camera.tsx';
import { PIN_SIZE, type MapProps, type Pin } from './map-props.ts';
import styles from './map.module.css';
import { OutlineLayer } from './outline-layer.tsx';

// These arrive with the map and stay inside our containers. A constructed sheet passes a strict content policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(`:where(.forecourt){${leafletStyles}}`);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

const PIN_ICON = divIcon({
  className: styles.pin,
  iconSize: [PIN_SIZE.width, PIN_SIZE.height],
  iconAnchor: [PIN_SIZE.width / 2, PIN_SIZE.height],
  html: '<svg viewBox="0 0 30 40" aria-hidden="true"><path d="M15 39C7 29 1 23 1 15a14 14 0 0 1 28 0c0 8-6 14-14 24"/><circle cx="15" cy="15" r="5"/></svg>',
});
const CENTER_ICON = divIcon({ className: styles.center, iconSize: [16, 16] });

type TileNews = (event: { type: 'tiles.loaded' | 'tiles.failed' }) => void;

export function LeafletMap({
  showsOutline,
  onTiles,
  ...props
}: MapProps & { showsOutline: boolean; onTiles: TileNews }) {
  const { pins, center, selectedId, hoveredId, onSelect, onHover, onSearchArea } = props;
  const runtime = useRuntime();
  const animates = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  return (
    <MapContainer
      className={styles.canvas}
      {...DEFAULT_VIEW}
      minZoom={3}
      maxZoom={16}
      zoomControl={false}
      attributionControl={false}
      worldCopyJump
      zoomAnimation={animates}
      fadeAnimation={animates}
    >
      <Camera {...props} animates={animates} />
      <ZoomControl position="topright" />
      <AttributionControl prefix={false} />
      {showsOutline && <OutlineLayer pins={pins} />}
      {runtime.config.map.tileUrl && <Streets url={tileUrlOf(runtime)} isCredited={!showsOutline} onTiles={onTiles} />}
      {center && (
        <Marker position={[center.lat, center.long]} icon={CENTER_ICON} interactive={false} keyboard={false} />
      )}
      {pins.map((pin) => (
        <StorePin
          key={pin.id}
          {...{ pin, onSelect, onHover }}
          isRaised={pin.id === selectedId || pin.id === hoveredId}
        />
      ))}
      {onSearchArea && <AreaSearch pins={pins} onSearchArea={onSearchArea} />}
    </MapContainer>
  );
}

function Streets({ url, isCredited, onTiles }: { url: string; isCredited: boolean; onTiles: TileNews }) {
  const { attribution } = useRuntime().config.map;
  const hasLoadedOne = useRef(false);
  const handlers = useMemo<LeafletEventHandlerFnMap>(
    () => ({
      loading: () => (hasLoadedOne.current = false),
      tileload() {
        hasLoadedOne.current = true;
        onTiles({ type: 'tiles.loaded' });
      },
      // One missing tile is no outage; a whole batch is.
      load: () => hasLoadedOne.current || onTiles({ type: 'tiles.failed' }),
    }),
    [onTiles],
  );
  return (
    <TileLayer
      url={url}
      attribution={isCredited ? attribution : ''}
      referrerPolicy="origin"
      zIndex={2}
      eventHandlers={handlers}
    />
  );
}

type StorePinProps = Pick<MapProps, 'onSelect' | 'onHover'> & { pin: Pin; isRaised: boolean };

/** Pins take no focus: the keyboard reaches each store once, on its card. */
const StorePin = memo(function StorePin({ pin, isRaised, onSelect, onHover }: StorePinProps) {
  const marker = useRef<LeafletMarker>(null);
  useEffect(() => void marker.current?.getElement()?.toggleAttribute('data-raised', isRaised), [isRaised]);
  return (
    <Marker
      ref={marker}
      position={[pin.lat, pin.long]}
      icon={PIN_ICON}
      title={pin.title}
      keyboard={false}
      zIndexOffset={isRaised ? 10_000 : 100}
      eventHandlers={{
        click: () => onSelect?.(pin.id),
        mouseover: () => onHover?.(pin.id),
        mouseout: () => onHover?.(),
      }}
    />
  );
});
