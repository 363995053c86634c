import type { Brand } from '../../domain/site/chain.ts';
import { useRuntime } from '../../runtime/context.ts';
import styles from './card.module.css';

/** Strokes on a grid of 24, by the ending of a brand's type. */
const GLYPHS: Record<string, string> = {
  Kitchen: 'M5 3v6a3 3 0 0 0 6 0V3M8 3v18m11 0V3c-3 1-4 6-4 11h4',
  Pizza: 'M3 6c6-3 12-3 18 0l-9 16zm2 3.5c4.5-2 9.5-2 14 0M10.5 12h.01M13 15h.01',
  FriedChicken: 'M9 15c-1.5-3 0-7 3-10a5 5 0 0 1 7 7c-3 3-7 4.5-10 3l-3 3m0 0a1.6 1.6 0 1 0-1.5 1.5A1.6 1.6 0 1 0 6 18',
  Cafe: 'M4 10h13v5a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zm13 1h1.5a2.5 2.5 0 0 1 0 5H17M8 3v3m5-3v3',
};
const STOREFRONT = 'M3 10l2-6h14l2 6zm2 0v10h14V10m-9 10v-5h4v5';

/** The chain's own picture of a brand, or else a built-in one. Beside its name it is only decoration. */
export function BrandIcon({ brand, isNamed }: { brand: Brand; isNamed?: boolean }) {
  const { origin } = useRuntime().config;
  const kind = Object.keys(GLYPHS).find((ending) => brand.type.endsWith(ending));
  const label = isNamed ? {} : { role: 'img', 'aria-label': brand.label, title: brand.label };
  return (
    <span className={styles.brand} data-kind={kind} {...label}>
      {brand.icon ? (
        <img src={/^\/(?!\/)/.test(brand.icon) ? origin + brand.icon : brand.icon} alt="" loading="lazy" />
      ) : (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={GLYPHS[kind ?? ''] ?? STOREFRONT} />
        </svg>
      )}
    </span>
  );
}

export function BrandIcons({ types }: { types: string[] }) {
  const { brands } = useRuntime().config.chain;
  return (
    <span className={styles.brands}>
      {brands.map((brand) => types.includes(brand.type) && <BrandIcon key={brand.type} brand={brand} />)}
    </span>
  );
}
