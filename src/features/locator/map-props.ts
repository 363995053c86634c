import type { Point } from '../../domain/stores/geo.ts';

export interface Pin extends Point {
  id: string;
  title: string;
}

export interface MapProps {
  pins: Pin[];
  /** The place searched. */
  center?: Point;
  /** The diner chose this very area, so new pins do not move the map. */
  keepsView?: boolean;
  selectedId?: string;
  hoveredId?: string;
  /** The pin to pan and zoom to; each new object does so once. */
  revealed?: { id: string };
  onSelect?: (id: string) => void;
  onHover?: (id?: string) => void;
  onSearchArea?: (point: Point, radius: number) => void;
}

/** In pixels. A pin stands on the middle of its lower edge. */
export const PIN_SIZE = { width: 30, height: 40 };
