import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { divIcon, layerGroup, marker, type Map as LeafletMap, type Marker } from 'leaflet';
import { useEffect, useState } from 'react';
import { useMap, useMapEvent } from 'react-leaflet';
import bordersUrl from 'us-atlas/counties-10m.json?url';
import { townsQuery } from '../../api/location-queries.ts';
import type { MapTown } from '../../domain/generated/campaign-api.ts';
import type { Box, Point } from '../../domain/stores/geo.ts';
import { placeLabels } from '../../domain/stores/map-labels.ts';
import { useRuntime } from '../../runtime/context.ts';
import { showOutline } from '../../ui/outline-tiles.ts';
import { PIN_SIZE } from './map-props.ts';
import styles from './map.module.css';

/** In pixels, along the right and the lower edge. Names keep out from under them. */
const ZOOM_BUTTONS_WIDTH = 56;
const CREDIT_HEIGHT = 18;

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

/** The largest towns are named first, each clear of the pins and of the names before it. */
function labelsFor(map: LeafletMap, towns: MapTown[], pins: Point[]): Marker[] {
  const pen = document.createElement('canvas').getContext('2d');
  if (!pen) return [];
  const { fontSize, fontFamily } = getComputedStyle(map.getContainer());
  pen.font = `600 ${fontSize} ${fontFamily}`;
  const height = parseFloat(fontSize);
  const labels = towns.map(({ city, lat, long }) => {
    const { x, y } = map.project([lat, long]);
    return { city, x, y, width: pen.measureText(city).width, height };
  });
  const obstacles = pins.map(({ lat, long }) => {
    const tip = map.project([lat, long]);
    return { x: tip.x - PIN_SIZE.width / 2, y: tip.y - PIN_SIZE.height, ...PIN_SIZE };
  });

  const [corner, size] = [map.getPixelBounds().getTopLeft(), map.getSize()];
  const view = { x: corner.x, y: corner.y, width: size.x - ZOOM_BUTTONS_WIDTH, height: size.y - CREDIT_HEIGHT };

  return placeLabels(labels, obstacles, view).map(({ city, x, y, width }) => {
    const html = Object.assign(document.createElement('span'), { textContent: city, ariaHidden: 'true' });
    const icon = divIcon({ className: styles.town, html, iconSize: [width, height], iconAnchor: [0, 0] });
    return marker(map.unproject([x, y]), { icon, pane: 'overlayPane', interactive: false, keyboard: false });
  });
}

/** The map without a tile service: coasts, state and county lines, and the names of towns. */
export function OutlineLayer({ pins }: { pins: Point[] }) {
  const map = useMap();
  const { api } = useRuntime();
  const [box, setBox] = useState(() => boxOf(map));
  useMapEvent('moveend', () => setBox(boxOf(map)));
  const { data: towns } = useQuery({ ...townsQuery(api, box), placeholderData: keepPreviousData });

  useEffect(() => showOutline(map, bordersUrl), [map]);

  useEffect(() => {
    const labels = layerGroup(labelsFor(map, towns ?? [], pins)).addTo(map);
    return () => void labels.remove();
  }, [map, towns, pins, box]);
  return null;
}
