const OBJECT_BYTES = 80;
const STRING_BYTES = 24;
const SLOT_BYTES = 8;

/** About how much memory plain data takes, less the parts that are the very same ones in `original`. */
export function bytesOf(value: unknown, original?: unknown): number {
  if (value === original) return 0;
  if (typeof value === 'string') return STRING_BYTES + value.length;
  if (typeof value !== 'object' || value === null) return 0;
  const parts = value as Record<string, unknown>;
  const originalParts = original as Record<string, unknown> | undefined;
  let bytes = OBJECT_BYTES;
  for (const key of Object.keys(parts)) bytes += SLOT_BYTES + bytesOf(parts[key], originalParts?.[key]);
  return bytes;
}
