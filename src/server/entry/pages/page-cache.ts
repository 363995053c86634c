import { LRUCache } from 'lru-cache';
import type { CatalogRead } from './catalog-reads.ts';
import type { PackedPage } from './packed-page.ts';

/** A menu of a hundred items takes about 25 kB, so this holds those of nearly 2,000 stores. */
const BYTES_KEPT = 48 * 2 ** 20;

export interface CachedPage {
  page: PackedPage;
  /** What it was rendered from. */
  reads: CatalogRead[];
}

/** The pages used last, up to a number of bytes. */
export function createPageCache(maxSize = BYTES_KEPT): LRUCache<string, CachedPage> {
  return new LRUCache({
    maxSize,
    // A small body is a view of a larger block, and keeps all of it in memory.
    sizeCalculation: ({ page, reads }, key) => page.body.buffer.byteLength + key.length + JSON.stringify(reads).length,
  });
}
