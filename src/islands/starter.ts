/**
 * The one inline script of Forecourt's own pages. The server writes this function out as text, so it can use
 * nothing from outside itself. It asks for the page's code once the first screen is painted, keeps what the diner
 * does until that code runs, and at the first tap after that fetches the code of the likely next page.
 */
export function startPage(): void {
  function release(id: string) {
    const template = document.querySelector<HTMLTemplateElement>(`template#${id}`);
    if (template) template.replaceWith(document.importNode(template.content, true));
  }

  const loadCode = () => release('forecourt-code');
  // A tab in the background is never painted.
  if (document.hidden || !PerformanceObserver.supportedEntryTypes.includes('paint')) loadCode();
  else new PerformanceObserver(loadCode).observe({ type: 'paint', buffered: true });
  setTimeout(loadCode, 1000);

  function repeatOf({ type, target }: Event): (() => void) | undefined {
    if (!(target instanceof Element)) return undefined;
    if (target instanceof HTMLInputElement && ['checkbox', 'radio'].includes(target.type)) {
      const { checked } = target;
      if (type !== 'click') return undefined;
      return () => Object.assign(target, { checked: !checked }).click();
    }
    if (type === 'input' && 'value' in target) {
      const { value } = target;
      return () => {
        // React notes what is assigned to a field, and reports a change only if the field then differs.
        target.value = `${String(value)} `;
        Reflect.set(Object.getPrototypeOf(target) as object, 'value', value, target);
        target.dispatchEvent(new Event('input', { bubbles: true }));
      };
    }
    // Links and forms work by themselves.
    const button = type === 'click' && target.closest<HTMLElement>('button[type=button]');
    return button ? () => button.click() : undefined;
  }

  const held: { target: EventTarget | null; repeat(): void }[] = [];
  const holding = new AbortController();
  function hold(event: Event) {
    const repeat = repeatOf(event);
    if (!repeat) return;
    event.stopPropagation();
    held.push({ target: event.target, repeat });
  }
  for (const type of ['click', 'input']) addEventListener(type, hold, { capture: true, signal: holding.signal });

  addEventListener('forecourt:started', async () => {
    holding.abort();
    for (const type of ['pointerup', 'keyup']) addEventListener(type, () => release('forecourt-next'), { once: true });
    for (const { target, repeat } of held) {
      // React may not have adopted this part of the markup yet. An event that nothing listens to makes it do so.
      target?.dispatchEvent(new Event('pointercancel', { bubbles: true }));
      // Each waits for React to draw the one before.
      await Promise.resolve().then(repeat);
    }
  });
}
