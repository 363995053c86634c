import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { divIcon, layerGroup, marker, type Map as LeafletMap } from 'leaflet';
import { useEffect, useState } from 'react';
import { useMap, useMapEvent } from 'react-leaflet';
import bordersUrl from 'us-atlas/counties-10m.json?url';
import { townsQuery } from '../../api/location-queries.ts';
import type { MapTown } from '../../domain/generated/campaign-api.ts';
import type { Box } from '../../domain/stores/geo.ts';
import { useRuntime } from '../../runtime/context.ts';
import styles from './map.module.css';
import { loadOutline, type OutlineTiles } from './outline-tiles.ts';

const LABEL = { width: 110, height: 26 };

function boxOf(map: LeafletMap): Box {
  const bounds = map.getBounds();
  const rounded = (degrees: number) => Number(degrees.toFixed(3));
  return {
    west: rounded(bounds.getWest()),
    south: rounded(bounds.getSouth()),
    east: rounded(bounds.getEast()),
    north: rounded(bounds.getNorth()),
  };
}

/** Where two names would overlap, the larger town keeps its own. */
function labelsFor(map: LeafletMap, towns: MapTown[]) {
  const taken: { x: number; y: number }[] = [];
  return towns.flatMap(({ city, lat, long }) => {
    const at = map.project([lat, long]);
    if (taken.some(({ x, y }) => Math.abs(x - at.x) < LABEL.width && Math.abs(y - at.y) < LABEL.height)) return [];
    taken.push(at);
    const html = Object.assign(document.createElement('span'), { textContent: city, ariaHidden: 'true' });
    const icon = divIcon({
      className: styles.town,
      html,
      iconSize: [LABEL.width, LABEL.height],
      iconAnchor: [LABEL.width / 2, -4],
    });
    return marker([lat, long], { icon, pane: 'overlayPane', interactive: false, keyboard: false });
  });
}

/** The map without a tile service: coasts, state and county lines, and the names of towns. */
export function OutlineLayer() {
  const map = useMap();
  const { api } = useRuntime();
  const [box, setBox] = useState(() => boxOf(map));
  useMapEvent('moveend', () => setBox(boxOf(map)));
  const { data: towns } = useQuery({ ...townsQuery(api, box), placeholderData: keepPreviousData });

  useEffect(() => {
    let tiles: OutlineTiles | undefined;
    let isWanted = true;
    loadOutline(bordersUrl).then(
      (loaded) => (tiles = isWanted ? loaded.addTo(map) : undefined),
      (error: unknown) => console.warn('The outline map could not load.', error),
    );
    return () => {
      isWanted = false;
      tiles?.remove();
    };
  }, [map]);

  useEffect(() => {
    const labels = layerGroup(labelsFor(map, towns ?? [])).addTo(map);
    return () => void labels.remove();
  }, [map, towns, box]);
  return null;
}
