import { useCallback, useEffect, useState } from 'react';

type SearchCode = typeof import('./search-results.tsx');

let loaded: SearchCode | undefined;

/** A page that opens on a search calls this before it renders. */
export async function loadSearch(): Promise<SearchCode> {
  return (loaded ??= await import('./search-results.tsx'));
}

/** Most diners never search, so the code waits until it `isNeeded` or `load` is called. */
export function useSearchCode(isNeeded: boolean): {
  code?: SearchCode;
  hasFailed?: boolean;
  load: () => Promise<SearchCode | void>;
} {
  const [state, setState] = useState<{ code?: SearchCode; hasFailed?: boolean }>({ code: loaded });
  const load = useCallback(
    () =>
      loadSearch().then(
        (code) => {
          setState({ code });
          return code;
        },
        () => setState({ hasFailed: true }),
      ),
    [],
  );
  useEffect(() => {
    if (isNeeded) void load();
  }, [isNeeded, load]);
  return { ...state, load };
}
