function luminance(hex: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = parseInt(hex.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  }, 0);
}

/** WCAG's ratio between two six-digit colours, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const levels = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

/** White, or else black: one of them always reaches 4.5. */
export const readableOn = (background: string) => (contrast(background, '#ffffff') >= 4.5 ? '#ffffff' : '#000000');
