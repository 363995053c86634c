/** Reads server-sent events. `next` answers `{ name, data }`, without pings, or nothing once the stream has ended. */
export async function openEventStream(url, headers = {}) {
  const response = await fetch(url, { headers });
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let unread = '';

  async function next(): Promise<{ name: string; data: any } | undefined> {
    while (!unread.includes('\n\n')) {
      const { done, value } = await reader.read();
      if (done) return undefined;
      unread += value;
    }
    const [block = '', ...rest] = unread.split('\n\n');
    unread = rest.join('\n\n');
    const name = /^event: (.*)$/m.exec(block)?.[1] ?? 'message';
    return name === 'ping' ? next() : { name, data: JSON.parse(/^data: (.*)$/m.exec(block)![1]!) };
  }

  return { status: response.status, headers: response.headers, next, close: () => reader.cancel() };
}
