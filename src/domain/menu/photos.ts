/** The sizes, in pixels along the shorter side, in which an imported photo is served. */
export const PHOTO_SIZES = [160, 320, 640, 960];

const USUAL_SIZE = 640;
const PHOTO_PATH = /(?<=^\/photos\/[\da-f]+-)\d+(?=\.webp$)/;

export function photoName(digest: string, size: number): string {
  return `${digest}-${size}.webp`;
}

/** What an item's `images` holds for an imported photo. */
export function photoPath(digest: string): string {
  return `/photos/${photoName(digest, USUAL_SIZE)}`;
}

/** Every size of an imported photo, for the browser to choose from; nothing for any other picture. */
export function photoSrcSet(path: string, origin: string): string | undefined {
  if (!PHOTO_PATH.test(path)) return undefined;
  return PHOTO_SIZES.map((size) => `${origin}${path.replace(PHOTO_PATH, String(size))} ${size}w`).join(', ');
}
