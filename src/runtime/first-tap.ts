/** Calls `listener` once the diner's first tap or key has been answered on screen. It may be called twice. */
export function afterFirstTap(listener: () => void): void {
  const afterPaint = () => requestAnimationFrame(() => setTimeout(listener));
  for (const type of ['click', 'keyup']) addEventListener(type, afterPaint, { once: true, capture: true });
}
