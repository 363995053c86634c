// What no emoji shows.
import { placed } from './staging.js';

const circle = (r, fill, x = 64, y = 64) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;
const path = (d, fill, more = '') => `<path d="${d}" fill="${fill}" ${more}/>`;
const stroke = (d, color, width) => path(d, 'none', `stroke="${color}" stroke-width="${width}" stroke-linecap="round"`);
const box = (x, y, width, height, radius, fill) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
const shine = (d) => stroke(d, '#ffffff66', 4);

export const TOPPINGS = {
  blister: circle(3, '#f0a93a', 0, 0) + circle(1.5, '#e58f2a', 5, 3),
  pepperoni: circle(6.5, '#c62f22', 0, 0) + circle(1, '#ee8c70', 2, -2) + circle(1, '#8f1d15', -2, 2),
  sausage: circle(3.6, '#8a5130', 0, 0) + circle(2.6, '#a3653d', 3, 2),
  ham: box(-4.5, -4, 9, 8, 2, '#ee8f8b'),
  pineapple: path('M-5 4l2-9h6l2 9z', '#fff176', 'stroke="#f2b705"'),
  basil: path('M-7 0q7-8 14 0q-7 8-14 0', '#3f8f3a'),
  tomato: circle(6.5, '#e5452f', 0, 0) + circle(4, '#f58060', 0, 0),
  mozzarella: circle(7, '#fffaf0', 0, 0),
  mushroom: path('M-6 1a6 6 0 0 1 12 0h-4v5h-4v-5z', '#d9bf9f', 'stroke="#8a6a48"'),
  pepper: stroke('M-5 2q5-8 10 0', '#3f9b3d', 2.6),
  onion: stroke('M-6 2q6-7 12 0', '#9b4a97', 2),
  olive: '<circle r="2.8" fill="none" stroke="#33302e" stroke-width="2.2"/>',
  jalapeno: '<circle r="3.4" fill="#c5dd83" stroke="#3d8a2f" stroke-width="2"/>',
  chicken: box(-5, -3, 10, 6.5, 3, '#e2691b'),
};

const GOLDEN_ANGLE = 137.5;

/** Toppings lie like a sunflower's seeds: evenly, and with no rows. */
export function pizza(toppings, sauce = '#d9452b') {
  const count = toppings.length > 2 ? 29 : 21;
  const pieces = Array.from({ length: count }, (_, index) => {
    const radius = (44 * Math.sqrt((index + 0.5) / count)).toFixed(1);
    const turn = `rotate(${index * GOLDEN_ANGLE}) translate(${radius}) rotate(${index * 50})`;
    return `<g transform="${turn}">${toppings[index % toppings.length]}</g>`;
  });
  const base = circle(64, '#d88f3e') + circle(61, '#edb35f') + circle(55, sauce) + circle(52, '#fcd667');
  const cuts = stroke('M64 3v122M3 64h122M21 21l86 86M107 21l-86 86', '#b4641f44', 1);
  return `${base}${cuts}<g transform="translate(64 64)">${pieces.join('')}</g>`;
}

export function paperCup(sleeve, badge = 'herb') {
  const cup = path('M32 30h64l-9 90q-1 5-6 5H47q-5 0-6-5z', '#fff', 'stroke="#e4d5c0" stroke-width="1.5"');
  const lid = path('M36 10h56l4 13H32z', '#5b4033') + box(26, 21, 76, 11, 4, '#432d23');
  return cup + lid + path('M33 54h62l-5 48H38z', sleeve) + circle(17, '#fffaf0', 64, 78) + placed(badge, 64, 78, 24);
}

export function coldCup(drink, straw = '#c2410c') {
  const cubes = [
    box(44, 46, 17, 17, 4, '#ffffff55'),
    box(66, 53, 16, 16, 4, '#ffffff55'),
    box(52, 70, 15, 15, 4, '#ffffff40'),
  ];
  const cup =
    path('M31 30h66l-9 90q-1 5-6 5H46q-5 0-6-5z', '#dcecf1') + path('M35 42h58l-8 76q0 3-4 3H47q-4 0-4-3z', drink);
  return (
    stroke('M68 60l7-55', straw, 6) + cup + cubes.join('') + box(27, 26, 74, 7, 3.5, '#b9d6df') + shine('M43 52l5 58')
  );
}

export function can(color, badge) {
  const body = box(41, 10, 46, 114, 7, '#b7c1c7') + box(36, 18, 56, 99, 8, color);
  return body + circle(19, '#fffaf0', 64, 68) + placed(badge, 64, 68, 27) + shine('M42 28v78');
}

export function sixPack(color, badge) {
  return [28, 100].map((x) => placed(can(color, badge), x, 68, 92)).join('') + placed(can(color, badge), 64, 74, 104);
}

export function bottle(glass, cap, badge) {
  const body = path('M56 14h16v22q0 6 8 12t8 18v52q0 7-7 7H47q-7 0-7-7V66q0-12 8-18t8-12z', glass);
  return (
    body +
    box(54, 3, 20, 15, 3, cap) +
    box(40, 70, 48, 40, 0, '#fffaf0') +
    placed(badge, 64, 90, 30) +
    shine('M47 64q1-8 8-13')
  );
}

export function pouch(color, badge) {
  const bag = path('M24 12h80q-6 12-3 52t3 52H24q6-12 3-52t-3-52', color);
  const seams =
    box(22, 7, 84, 10, 2, color) + box(22, 111, 84, 10, 2, color) + stroke('M26 17h76M26 111h76', '#00000022', 2);
  return bag + seams + circle(28, '#fffaf0') + placed(badge, 64, 64, 42);
}

export function soup(color, bits) {
  const bowl = box(44, 108, 40, 9, 4, '#9a3412') + path('M6 58h116q-4 54-58 54T6 58', '#c2410c');
  const top = `<ellipse cx="64" cy="58" rx="58" ry="21" fill="#fff3e2"/><ellipse cx="64" cy="59" rx="51" ry="16" fill="${color}"/>`;
  const pieces = [36, 50, 62, 76, 90, 68].map((x, index) => box(x, 50 + ((index * 7) % 15), 7, 4.5, 2, bits));
  return bowl + top + pieces.join('') + stroke('M46 30q-7-8 0-16M64 28q-7-10 0-20M82 30q-7-8 0-16', '#d9c3a5', 3.5);
}

const LETTUCE = stroke('M10 66q6 8 12 0t12 0t12 0t12 0t12 0t12 0t12 0t12 0t12 0', '#6cb33f', 7);

export function sub(filling) {
  const inside = box(8, 68, 112, 12, 6, filling) + path('M24 68h24l-12 15zM76 68h24l-12 15z', '#fbc531') + LETTUCE;
  const top =
    path('M4 58q0-26 30-26h60q30 0 30 26q0 5-6 5H10q-6 0-6-5', '#e3a04b') +
    stroke('M34 50l10-11M58 50l10-11M82 50l10-11', '#f8dba6', 5);
  return `<g transform="rotate(-14 64 72) translate(0 8)">${box(5, 74, 118, 22, 11, '#cf8a3a')}${inside}${top}</g>`;
}

/** A round roll over layers of these colours, the top one first. */
export function roll(...layers) {
  const stack = layers.map((color, index) =>
    box(10 + (index % 2) * 4, 62 + index * 10, 108 - (index % 2) * 8, 13, 6.5, color),
  );
  const bottom = box(15, 60 + layers.length * 10, 98, 24, 11, '#d9963f');
  return (
    bottom +
    stack.reverse().join('') +
    path('M13 60q0-36 51-36t51 36q0 6-7 6H20q-7 0-7-6', '#eaac55') +
    shine('M30 46q8-11 24-13')
  );
}

export function fried(color) {
  const crumbs = [-22, -8, 8, 22].map((y, index) => circle(2, '#00000022', index % 2 ? 4 : -4, y)).join('');
  const piece = (x, y, turn) =>
    `<g transform="translate(${x} ${y}) rotate(${turn})"><rect x="-13" y="-36" width="26" height="72" rx="13" fill="${color}" stroke="#a85d16" stroke-width="1.5"/>${crumbs}</g>`;
  const tray = path('M8 76h112l-12 42H20z', '#c2410c') + stroke('M18 90h92M22 104h84', '#fffaf0', 4);
  return piece(34, 62, -22) + piece(94, 62, 22) + piece(64, 54, 3) + tray;
}

export function bucket() {
  const legs = placed('poultry-leg', 42, 38, 62) + placed('poultry-leg', 84, 36, 62);
  return (
    legs +
    path('M16 48h96l-12 76H28z', '#c2410c') +
    box(12, 44, 104, 9, 4, '#fffaf0') +
    circle(22, '#fffaf0', 64, 88) +
    placed('chicken', 64, 88, 32)
  );
}

export function cigars(leaf) {
  const cigar = (y) =>
    box(2, y, 124, 21, 10.5, leaf) +
    stroke(`M22 ${y + 3}l8 15M44 ${y + 3}l8 15M66 ${y + 3}l8 15`, '#00000022', 1.5) +
    box(88, y, 18, 21, 0, '#b91c1c') +
    circle(6, '#f5c451', 97, y + 10.5);
  return `<g transform="rotate(-28 64 64)">${cigar(40)}${cigar(68)}</g>`;
}
