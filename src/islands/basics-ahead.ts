/**
 * Opens the order basics that came with a menu, for a diner who has nothing stored about that store. Agreeing to what
 * it proposes closes it, and is kept for the chart (see `takeEarlyAgreement`). The starter holds any other answer.
 * The server writes this function out as text, so it can use nothing from outside itself.
 */
export function openBasicsAhead(): void {
  const dialog = document.querySelector<HTMLDialogElement>('[data-ahead]');
  const suffix = `:${dialog?.dataset.ahead}`;
  try {
    if (!dialog || Object.keys({ ...localStorage, ...sessionStorage }).some((key) => key.endsWith(suffix))) return;
  } catch {
    // Storage is blocked, so only the chart can tell whether to ask.
    return;
  }
  dialog.toggleAttribute('data-hides-scrollbar', innerWidth > document.documentElement.clientWidth);
  dialog.showModal();

  let agreed: MouseEvent | undefined;
  const onClick = (event: MouseEvent): void => {
    const { detail, timeStamp, x, y } = event;
    // The second tap of two would land on the menu.
    if (detail && agreed && timeStamp - agreed.timeStamp < 500 && Math.hypot(x - agreed.x, y - agreed.y) < 24) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else agreed = undefined;
    if (!(event.target as Element).closest('[data-ahead] [type=submit]')) return;
    event.preventDefault();
    if (window.forecourtEarly?.inputs.length) return void (dialog.dataset.held = '');
    sessionStorage[`forecourt:agreed${suffix}`] = '{"version":1,"value":true}';
    dialog.close();
    document.querySelector('h1')?.focus({ preventScroll: true });
    agreed = event;
  };
  addEventListener('click', onClick, true);
}
