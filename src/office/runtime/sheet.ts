import { useRouter } from '@tanstack/react-router';
import { useRef } from 'react';
import { useSearchValues } from './address.ts';

/** A figure's sheet is in the address, as `open` and `row`, and is a step of its own: Back closes it. */
export function useOpenSheet(): (open: string, row?: string) => void {
  const router = useRouter();
  return (open, row) =>
    void router.navigate({
      to: '.',
      search: (old: object) => ({ ...old, open, row: row || undefined }),
      state: (old) => ({ ...old, isSheet: true }),
      resetScroll: false,
    });
}

/** Takes that step back. A sheet that came by a colleague's link has none before it. */
export function useCloseSheet(): () => void {
  const { history } = useRouter();
  const [, change] = useSearchValues();
  // Going back takes a moment, in which a second Escape would leave the report.
  const isClosing = useRef(false);
  return () => {
    if (!('isSheet' in history.location.state)) change({ open: '', row: '' });
    else if (!isClosing.current) history.back();
    isClosing.current = true;
  };
}
