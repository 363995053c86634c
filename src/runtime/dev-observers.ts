import * as v from 'valibot';
import { storedRecord } from '../platform/storage.ts';

export { feedViewer } from '../platform/viewer-feed.ts';

/** `?inspect` holds for the tab from page to page, until `?inspect=off`. */
export function isInspectionAsked(): boolean {
  const asked = storedRecord('inspect', 1, v.boolean(), 'sessionStorage');
  const value = new URLSearchParams(location.search).get('inspect');
  if (value !== null) asked.write(value !== 'off');
  return asked.read() ?? false;
}
