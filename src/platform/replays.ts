import { replayIntegration } from '@sentry/browser';

export function replays() {
  return replayIntegration({
    maskAllText: true,
    maskAllInputs: true,
    blockAllMedia: true,
    maskAttributes: ['title', 'placeholder', 'aria-label', 'alt'],
    // Left as text, so that it can be scrubbed before it is sent.
    useCompression: false,
    // A session must not carry on into a page that is never recorded.
    stickySession: false,
  });
}
