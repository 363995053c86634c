/** In pixels on the map. */
export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The least room between a name and anything else. */
const CLEARANCE = 4;
/** How far from its town a name may stand, nearest first. The second clears a pin. */
const OFFSETS = [12, 28];

function touches(a: Rectangle, b: Rectangle): boolean {
  const across = a.x < b.x + b.width + CLEARANCE && b.x < a.x + a.width + CLEARANCE;
  return across && a.y < b.y + b.height + CLEARANCE && b.y < a.y + a.height + CLEARANCE;
}

function isInside(a: Rectangle, b: Rectangle): boolean {
  return a.x >= b.x && a.y >= b.y && a.x + a.width <= b.x + b.width && a.y + a.height <= b.y + b.height;
}

/** Below the point, to its right, to its left and above it. */
function spotsAround({ x, y, width, height }: Rectangle): Rectangle[] {
  return OFFSETS.flatMap((offset) => [
    { x: x - width / 2, y: y + offset },
    { x: x + offset, y: y - height / 2 },
    { x: x - offset - width, y: y - height / 2 },
    { x: x - width / 2, y: y - offset - height },
  ]).map((corner) => ({ ...corner, width, height }));
}

/**
 * Gives each name, in turn, the first free spot around its town's `x` and `y`. A name that would leave the view, or touch
 * an obstacle or an earlier name, wherever it stood is left out.
 */
export function placeLabels<Label extends Rectangle>(
  labels: Label[],
  obstacles: Rectangle[],
  view: Rectangle,
): Label[] {
  const placed: Label[] = [];
  for (const label of labels) {
    const taken = [...obstacles, ...placed];
    const free = spotsAround(label).find(
      (spot) => isInside(spot, view) && !taken.some((other) => touches(spot, other)),
    );
    if (free) placed.push({ ...label, ...free });
  }
  return placed;
}
