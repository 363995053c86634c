import type { MenuItem, OptionGroup } from '../../domain/generated/order-api.ts';
import { sideOfGroup } from '../../domain/options.ts';
import { findPick, type ItemDraft } from '../../domain/picks.ts';
import styles from './pizza.module.css';
import { pieceOf } from './topping-art.tsx';

const HALVES = ['left', 'right'] as const;
const PIECES_PER_HALF = 5;
const GOLDEN = 0.618034;

type Half = (typeof HALVES)[number];

/** Spreads pieces evenly over a half. A topping's place in its group keeps it off the other toppings' spots. */
function placement(half: Half, place: number, piece: number): string {
  const band = ((piece % PIECES_PER_HALF) + ((place * GOLDEN + piece * 0.1) % 1)) / PIECES_PER_HALF;
  const radius = 12 + Math.sqrt(band) * 50;
  const angle = (0.04 + 0.92 * ((piece * GOLDEN + place * 0.27 + (half === 'left' ? 0.4 : 0)) % 1)) * Math.PI;
  const x = (9 + Math.sin(angle) * radius) * (half === 'left' ? -1 : 1);
  return `translate(${x.toFixed(1)} ${(Math.cos(angle) * radius * 1.1).toFixed(1)}) rotate(${piece * 77 + place * 40})`;
}

/** The pizza as it stands, drawn and in words, half by half. */
export function PizzaDrawing({ item, draft, group }: { item: MenuItem; draft: ItemDraft; group: OptionGroup }) {
  const names = [...new Set(group.options.map(({ name }) => name))];
  const toppingsOn = (half: Half) =>
    names.flatMap((name, place) => {
      const pick = findPick(item, draft, group.name, name);
      const side = pick && sideOfGroup(item, pick.group);
      return pick && (side === half || side === 'whole') ? { name, place, double: pick.double } : [];
    });
  const words = (half: Half) =>
    toppingsOn(half)
      .map(({ name, double }) => (double ? `Double ${name}` : name))
      .join(', ') || 'Plain';

  return (
    <div className={styles.board} role="img" aria-label={`Left half: ${words('left')}. Right half: ${words('right')}.`}>
      <p className={styles.half}>
        <b>Left</b> {words('left')}
      </p>
      <svg className={styles.pizza} viewBox="-100 -100 200 200" aria-hidden="true">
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
        {HALVES.flatMap((half) =>
          toppingsOn(half).flatMap(({ name, place, double }) =>
            Array.from({ length: PIECES_PER_HALF * (double ? 2 : 1) }, (_, piece) => (
              <g key={`${half} ${name} ${piece}`} transform={placement(half, place, piece)}>
                <g className={styles.piece}>{pieceOf(name)}</g>
              </g>
            )),
          ),
        )}
        <path d="M0-100V100" className={styles.cut} />
      </svg>
      <p className={styles.half}>
        <b>Right</b> {words('right')}
      </p>
    </div>
  );
}
