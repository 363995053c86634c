import type { ReactNode } from 'react';

const disc = (fill: string, fleck: string) => (
  <>
    <circle r="9" fill={fill} />
    <path d="M-4-2h.1M3-4h.1M1 4h.1" stroke={fleck} strokeWidth="2.6" strokeLinecap="round" />
  </>
);
const chunk = (fill: string) => <path d="M-6-2q0-5 5-4 6-1 7 4t-3 7q-8 2-9-7" fill={fill} />;
const ring = (stroke: string, radius: number) => <circle r={radius} fill="none" stroke={stroke} strokeWidth="3" />;
const sliver = (stroke: string) => (
  <path d="M-8 3q7-11 16-1" fill="none" stroke={stroke} strokeWidth="3.2" strokeLinecap="round" />
);
const strip = (fill: string) => <rect x="-8" y="-3" width="16" height="6" rx="2" fill={fill} />;

/** The first pattern that a topping's name matches draws one piece of it. */
const PIECES: [RegExp, ReactNode][] = [
  [/pepperoni|salami|chorizo/i, disc('#b92d20', '#e0705a')],
  [/tomato/i, disc('#ea4a2f', '#ffc98a')],
  [/sausage|meat|beef|steak|burger/i, chunk('#7d4a2b')],
  [/chicken|turkey/i, chunk('#d39148')],
  [/bacon/i, strip('#a13a26')],
  [/\bham\b|prosciutto/i, strip('#e58c87')],
  [/anchov/i, strip('#84766a')],
  [/olive/i, ring('#2d2629', 3.8)],
  [/jalape|chil[ei]/i, ring('#4a8a25', 4.8)],
  [/onion/i, sliver('#97468a')],
  [/(red|roasted) pepper/i, sliver('#d8301f')],
  [/banana pepper/i, ring('#c4b521', 4.8)],
  [/pepper/i, sliver('#2f8a37')],
  [/basil|spinach|arugula|broccoli|pesto/i, <path d="M-9 0q8-10 18 0-10 10-18 0" fill="#2e7332" />],
  [/mushroom/i, <path d="M-8 1a8 7.5 0 0 1 16 0H3v7h-6V1z" fill="#d9c2a3" stroke="#8d6c4b" strokeWidth="1.2" />],
  [/pineapple/i, <path d="M-7-4H7L3 6h-6z" fill="#ffe44d" stroke="#d9a300" strokeWidth="1.2" />],
  [/cheese|feta|ricotta|mozzarella|parmesan|garlic/i, chunk('#fffbea')],
];

const OTHER_COLORS = ['#a8552a', '#5f8f35', '#8c3b52', '#c46a1b'];

export function pieceOf(name: string): ReactNode {
  const known = PIECES.find(([pattern]) => pattern.test(name));
  return known ? known[1] : chunk(OTHER_COLORS[name.length % OTHER_COLORS.length] ?? '');
}
