import { createContext, use, useState } from 'react';
import { photoSrcSet } from '../domain/menu/photos.ts';
import { classNames } from './class-names.ts';
import { Icon } from './icon.tsx';
import styles from './picture.module.css';

/** The Forecourt server's origin, against which a host page resolves the paths of pictures. */
export const PictureOrigin = createContext('');

export const pictureUrl = (src: string, origin: string) => (/^\/(?!\/)/.test(src) ? origin + src : src);

interface PictureProps {
  src: string | undefined;
  /** Empty beside a text that names the same thing. */
  alt?: string;
  /** For a picture on the first screen. */
  eager?: boolean;
  /** How wide it is shown, by which the browser chooses among an imported photo's sizes. */
  sizes?: string;
  /** Sets the size; the frame is a square as wide as its container otherwise. */
  className?: string;
}

/** A picture in a frame of fixed shape, with a stand-in where it is missing or broken. */
export function Picture({ src, alt = '', eager, sizes = '160px', className }: PictureProps) {
  const origin = use(PictureOrigin);
  const [broken, setBroken] = useState<string>();
  const srcSet = src && photoSrcSet(src, origin);
  return (
    <span className={classNames(styles.frame, className)}>
      {src && src !== broken ? (
        <img
          className={src.endsWith('.svg') ? styles.drawing : styles.photo}
          src={pictureUrl(src, origin)}
          srcSet={srcSet}
          sizes={srcSet && sizes}
          alt={alt}
          loading={eager ? undefined : 'lazy'}
          decoding="async"
          onError={() => setBroken(src)}
        />
      ) : (
        <Icon name="food" className={styles.standIn} />
      )}
    </span>
  );
}
