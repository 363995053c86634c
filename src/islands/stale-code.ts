const askForOwnCode = () => fetch(import.meta.url, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);

/** A deploy takes the old page's chunks away. The cart and the forms are stored, so the page is loaded afresh. */
export function reloadAfterDeploys(): void {
  addEventListener('vite:preloadError', async () => {
    if ((await askForOwnCode())?.status === 404) location.reload();
  });
}

/** A browser never asks twice for a chunk that failed, so only a new page can show its screen. */
export async function reloadIfReachable(error: unknown): Promise<never> {
  if (!(await askForOwnCode())) throw error;
  location.reload();
  return new Promise(() => undefined);
}
