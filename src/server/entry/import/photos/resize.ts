import { createHash } from 'node:crypto';
import { PHOTO_SIZES, photoName, photoPath } from '../../../../domain/menu/photos.ts';
import type { Photo } from '../../../modules/photos/item-photos.ts';
import { LIMITS } from '../limits.ts';
import { BadFile } from '../report.ts';

/** Upright, in every size, and without the camera's notes of when and where it was taken. */
export async function resizePhoto(original: Buffer): Promise<Photo> {
  const { default: sharp } = await import('sharp');
  const digest = createHash('sha256').update(original).digest('hex').slice(0, 20);
  const files = [];
  try {
    const image = sharp(original, { limitInputPixels: LIMITS.photoPixels }).autoOrient();
    for (const size of PHOTO_SIZES) {
      const resized = image.clone().resize(size, size, { fit: 'outside', withoutEnlargement: true });
      files.push({ name: photoName(digest, size), bytes: await resized.webp({ quality: 75 }).toBuffer() });
    }
  } catch (error) {
    throw new BadFile(
      /pixel limit/.test(String(error))
        ? `The picture has more than the limit of ${LIMITS.photoPixels / 1e6} megapixels.`
        : 'This is not a whole JPEG, PNG, WebP, AVIF, GIF or TIFF picture.',
    );
  }
  return { path: photoPath(digest), files };
}
