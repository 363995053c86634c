import { memo, useId } from 'react';
import type { MenuItem, OptionGroup } from '../../domain/generated/order-api.ts';
import { pizzaOf, sideOfGroup } from '../../domain/menu/options.ts';
import type { ItemDraft } from '../../domain/menu/picks.ts';
import styles from './pizza.module.css';
import { pieceOf } from './topping-art.tsx';

const HALVES = ['left', 'right'] as const;
const PIECES_PER_HALF = 5;
/** A half's spots are dealt out to this many toppings before any two share one. */
const LANES = 7;
const GOLDEN = 0.618034;
const VIEW = '-100 -100 200 200';

type Half = (typeof HALVES)[number];

/** A piece's spot on a sunflower spiral, which fills a half evenly. */
function placement(half: Half, lane: number, piece: number): string {
  const spot = piece * LANES + ((lane * 3 + 2) % LANES);
  const radius = Math.sqrt((spot + 1) / (LANES * PIECES_PER_HALF)) * 66;
  const angle = (0.03 + 0.94 * ((spot * GOLDEN + (half === 'left' ? 0.2 : 0.6)) % 1)) * Math.PI;
  const x = (10 + Math.sin(angle) * radius * 0.92) * (half === 'left' ? -1 : 1);
  return `${x.toFixed(1)},${(Math.cos(angle) * radius * 1.04).toFixed(1)}`;
}

/** A portion on one half. It is a drawing of its own, because only a whole one is animated off the main thread. */
const Portion = memo(function Portion({ name, half, lane }: { name: string; half: Half; lane: number }) {
  const id = useId();
  const piece = `url(#${id})`;
  const spots = Array.from({ length: PIECES_PER_HALF }, (_, index) => placement(half, lane, index));
  return (
    <svg className={styles.portion} viewBox={VIEW}>
      <marker id={id} orient="auto" overflow="visible">
        {pieceOf(name)}
      </marker>
      <polyline points={spots.join(' ')} fill="none" markerStart={piece} markerMid={piece} markerEnd={piece} />
    </svg>
  );
});

const BASE = (
  <svg viewBox={VIEW}>
    <circle r="98" fill="#d98f3e" />
    <circle r="93" fill="#efb865" />
    <circle r="85" fill="#cf4426" />
    <circle r="77" fill="#ffd776" stroke="#ffd776" strokeWidth="10" strokeDasharray="14 13" strokeLinecap="round" />
    <path
      d="M-48-30h5M30-52h4M52 22h3M-22 50h6M-14-8h3M22 12h4M-58 20h2M18 58h3M-20-58h3M56-20h2"
      stroke="#f6bb4d"
      strokeWidth="9"
      strokeLinecap="round"
    />
    <path d="M0-100V100" className={styles.cut} />
  </svg>
);

/** The pizza as it stands, drawn and in words, half by half. */
export function PizzaDrawing({ item, draft, group }: { item: MenuItem; draft: ItemDraft; group: OptionGroup }) {
  const toppingsOn = (half: Half) =>
    draft.picks.filter(
      (pick) =>
        pizzaOf(item, pick.group)?.whole_group_name === group.name &&
        [half, 'whole'].includes(sideOfGroup(item, pick.group) ?? ''),
    );
  const words = (half: Half) =>
    toppingsOn(half)
      .map(({ name, double }) => (double ? `Double ${name}` : name))
      .join(', ') || 'Plain';

  return (
    <div className={styles.board} role="img" aria-label={`Left half: ${words('left')}. Right half: ${words('right')}.`}>
      <p className={styles.half}>
        <b>Left</b> {words('left')}
      </p>
      <div className={styles.pizza} aria-hidden="true">
        {BASE}
        {HALVES.flatMap((half) =>
          toppingsOn(half)
            .flatMap(({ name, double }) => (double ? [1, 2] : [1]).map((portion) => ({ name, portion })))
            .map(({ name, portion }, lane) => <Portion key={`${half} ${name} ${portion}`} {...{ name, half, lane }} />),
        )}
      </div>
      <p className={styles.half}>
        <b>Right</b> {words('right')}
      </p>
    </div>
  );
}
