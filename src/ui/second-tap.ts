import type { MouseEvent } from 'react';

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 48;

/**
 * A tap may put something else under the finger: the next line, step or page. So for as long as a double tap takes, an
 * unseen cover lies on that spot and takes the second tap. The rest of the page stays live.
 */
export function absorbSecondTap({ detail, clientX, clientY }: MouseEvent): void {
  const isByKeyboard = detail === 0;
  if (isByKeyboard) return;
  const cover = document.createElement('div');
  cover.popover = 'manual';
  cover.style.cssText = `position:fixed;inset:${clientY}px auto auto ${clientX}px;width:${FINGER_PX}px;height:${FINGER_PX}px;margin:${-FINGER_PX / 2}px;padding:0;opacity:0;touch-action:manipulation`;
  // It must not take the focus, nor count as a click outside an open panel.
  cover.onmousedown = (event) => event.preventDefault();
  cover.onclick = (event) => event.stopPropagation();

  // Nothing outside an open dialog takes taps, and this tap may open or close one.
  function keepOnTop(): void {
    const host = document.querySelector('dialog:modal') ?? document.body;
    if (cover.parentNode !== host) host.appendChild(cover).showPopover?.();
  }
  const changes = new MutationObserver(keepOnTop);
  changes.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
  keepOnTop();
  cover.animate(null, DOUBLE_TAP_MS).onfinish = () => {
    changes.disconnect();
    cover.remove();
  };
}
