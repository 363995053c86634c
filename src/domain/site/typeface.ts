import { Refusal } from '../refusal.ts';
import { capitalized } from '../wording.ts';
import type { Chain } from './chain.ts';

/** What a chain can choose in place of Figtree. Devices have these, so nothing is fetched. */
export const DEVICE_TYPEFACES = {
  system: { name: "The device's own", stack: 'system-ui,sans-serif' },
  helvetica: { name: 'Helvetica', stack: '"Helvetica Neue",Helvetica,Arial,sans-serif' },
  georgia: { name: 'Georgia', stack: 'Georgia,"Noto Serif",serif' },
};

export const FONT_KILOBYTES = 500;
/** An uploaded font's path: its name, and a digest of the file. */
export const FONT_PATH = /^\/fonts\/([a-z\d-]+)-[\da-f]{20}\.(woff2|woff|ttf|otf)$/;

export function fontTooLarge(bytes: number): Refusal | undefined {
  if (bytes <= FONT_KILOBYTES * 1000) return undefined;
  const message = `The font is larger than the limit of ${FONT_KILOBYTES} kB. A WOFF2 file of Latin letters is far smaller.`;
  return new Refusal(413, 'too_large', message);
}

/** `Open Sans Bold`. */
export function fontName(path: string): string | undefined {
  const words = FONT_PATH.exec(path)?.[1]?.split('-');
  return words?.map((word) => capitalized(word)).join(' ');
}

type Lettering = Pick<Chain, 'typeface' | 'font' | 'boldFont'>;

/** The chain's own files that its pages use: the regular, and then any bold. */
export function ownFonts({ typeface, font = '', boldFont = '' }: Lettering): string[] {
  return typeface === 'own' && FONT_PATH.test(font) ? [font, boldFont].filter((path) => FONT_PATH.test(path)) : [];
}

/**
 * The rules that set the chain's typeface within `selector`; none for Figtree. The chain's own font is `optional`: a
 * page that it does not reach in time stays in Arial, so that its text never moves.
 */
export function typefaceStyle(lettering: Lettering, selector = '.forecourt.forecourt', display = 'optional'): string {
  const { typeface } = lettering;
  if (typeface && typeface !== 'own')
    return Object.hasOwn(DEVICE_TYPEFACES, typeface)
      ? `${selector}{--fc-font:${DEVICE_TYPEFACES[typeface].stack}}`
      : '';

  const files = ownFonts(lettering);
  // One file alone is variable, or the browser makes a bold of it.
  const weights = files.length > 1 ? ['font-weight:100 550;', 'font-weight:551 900;'] : [''];
  const faces = files.map(
    (path, index) =>
      `@font-face{font-family:"Forecourt Own";${weights[index]}font-display:${display};src:url(${path})}`,
  );
  return files.length > 0 ? `${faces.join('')}${selector}{--fc-font:"Forecourt Own",Arial,sans-serif}` : '';
}
