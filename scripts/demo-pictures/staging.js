// Everything is drawn on a square of 128 units, as the emoji are, and then placed on one of 200.
import { createRequire } from 'node:module';

const { icons } = createRequire(import.meta.url)('@iconify-json/noto/icons.json');

export const CREDIT = `These pictures are composed from Noto Emoji, copyright Google Inc., under the Apache License 2.0
(https://www.apache.org/licenses/LICENSE-2.0), and from Forecourt's own drawings.
`;

/** A drawing is markup, or the name of an emoji. */
export function placed(drawing, x, y, size) {
  const markup = drawing.startsWith('<') ? drawing : `<use href="#${drawing}"/>`;
  return `<g transform="translate(${x - size / 2} ${y - size / 2}) scale(${(size / 128).toFixed(3)})">${markup}</g>`;
}

const shadow = (x, y, width) => `<ellipse cx="${x}" cy="${y}" rx="${width}" ry="7" fill="#7c3a0e" opacity=".12"/>`;

/** The dish, with what flavours it in front. */
export function dish(main, right, left) {
  const garnish = (drawing, x) => (drawing ? placed(drawing, x, 148, 54) : '');
  return shadow(100, 168, 58) + placed(main, 100, 98, 142) + garnish(left, 46) + garnish(right, 154);
}

/** The main dish in front of the two that come with it. */
export function meal(main, left, right) {
  return shadow(100, 172, 70) + placed(left, 56, 78, 92) + placed(right, 146, 76, 96) + placed(main, 100, 124, 108);
}

export function svgOf(scene) {
  const used = new Set([...scene.matchAll(/href="#([\w-]+)"/g)].map(([, name]) => name));
  const definitions = [...used].map((name) => {
    if (!icons[name]) throw new Error(`Noto has no emoji named ${name}.`);
    return `<g id="${name}">${icons[name].body}</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200"><defs>${definitions.join('')}</defs>${scene}</svg>`;
}
