import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { storedRecord } from '../../src/platform/storage.ts';

afterEach(() => void vi.unstubAllGlobals());

function storageOf(texts: Map<string, string>) {
  return {
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => texts.set(key, text),
    removeItem: (key) => texts.delete(key),
  };
}

const SPOILED = {
  'of a newer version': '{"version":2,"value":["a"]}',
  'without a version': '["a"]',
  'of another shape': '{"version":1,"value":[7]}',
  'that is cut short': '{"version":1,"val',
  'that is null': 'null',
  'that is empty': '',
};

test.each(Object.entries(SPOILED))('a record %s reads as missing, and can be written again', (_kind, text) => {
  const localStorage = storageOf(new Map([['forecourt:names', text]]));
  vi.stubGlobal('window', { localStorage, sessionStorage: storageOf(new Map()) });
  const record = storedRecord('names', 1, v.array(v.string()));
  expect(record.read()).toBeUndefined();
  record.write(['b']);
  expect(record.read()).toEqual(['b']);
});
