interface StreamListeners {
  /** By event name; an event without one is a `message`. */
  events: Record<string, (data: string) => void>;
  onLost(): void;
}

/** Server-sent events, without the browser's own reconnecting: a chart decides when to try again. */
export function openEventStream(url: string, { events, onLost }: StreamListeners): () => void {
  const source = new EventSource(url);
  for (const [name, listener] of Object.entries(events)) {
    source.addEventListener(name, ({ data }: MessageEvent<string>) => listener(data));
  }
  source.addEventListener('error', onLost);
  // An open connection can take minutes to notice that the network has gone.
  addEventListener('offline', onLost);
  return () => {
    removeEventListener('offline', onLost);
    source.close();
  };
}
