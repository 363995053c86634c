// What the home page says, from head office's record and from what the chain has. It is the same for every diner.
import { groupBy } from '../../../domain/changes/edits.ts';
import type { HomePage } from '../../../domain/generated/campaign-api.ts';
import type { HomeRecord } from '../../../domain/generated/office-api.ts';
import type { MenuItem, StoreProfile } from '../../../domain/generated/order-api.ts';
import { pitchOf } from '../../../domain/loyalty/pitch.ts';
import type { Programme } from '../../../domain/loyalty/programme.ts';
import { isCombo } from '../../../domain/menu/item-kind.ts';
import { categoryAnchors } from '../../../domain/menu/menu-filter.ts';
import { menuDeals } from '../../../domain/offers/menu-deals.ts';
import type { Offer } from '../../../domain/offers/offer.ts';
import type { Chain } from '../../../domain/site/chain.ts';
import { brandsAt } from '../../../domain/stores/store-filters.ts';
import { dayNumber, weekdayOfDay } from '../../../domain/time/calendar.ts';
import { parseDayHours } from '../../../domain/time/hours.ts';
import { anyOf } from '../../../domain/wording.ts';

const MOST = { deals: 6, categories: 12, dishes: 3, specialties: 5, examples: 3 };

export interface HomeFacts {
  record: HomeRecord;
  chain: Chain;
  /** Those that have not closed for good. */
  stores: StoreProfile[];
  items: MenuItem[];
  /** Those that need no code. */
  offers: readonly Offer[];
  programme: Programme | undefined;
  /** The dates at the easternmost and the westernmost store. */
  days: [ahead: string, behind: string];
}

const holdsOn = ({ starts, ends }: { starts?: string; ends?: string }, day: string): boolean =>
  (starts ?? day) <= day && day <= (ends ?? day);

/** Each picture once, so that deals on the same goods look different. */
function picturePicker(): (items: MenuItem[]) => string | undefined {
  const used = new Set<string | undefined>();
  return (items) => {
    const pictures = items.flatMap(({ images }) => images[0] ?? []);
    const picture = pictures.find((each) => !used.has(each)) ?? pictures[0];
    used.add(picture);
    return picture;
  };
}

/** The page knows no store, so it promises only what every store runs today. */
function todaysDeals({ offers, stores, days }: HomeFacts, items: MenuItem[]): HomePage['deals'] {
  const runsOn = (offer: Offer, day: string): boolean =>
    holdsOn(offer, day) && (!offer.hours || parseDayHours(offer.hours[weekdayOfDay(dayNumber(day))]).length > 0);
  const running = offers.filter((offer) => !offer.stores && !offer.groups && days.every((day) => runsOn(offer, day)));
  const store = stores.find(({ delivery }) => delivery) ?? stores[0];
  const pictureOf = picturePicker();
  return (store ? menuDeals(running, items, store) : [])
    .slice(0, MOST.deals)
    .map(({ id, name, description, terms, parts: [part] }) => {
      const image = pictureOf(items.filter((item) => part?.item_ids.includes(item.id)));
      return { id, name, description, terms, image };
    });
}

function waysToOrder(stores: StoreProfile[]): string {
  const ways = [
    stores.some(({ takeout }) => takeout) && 'takeout',
    stores.some(({ curbside }) => curbside.en) && 'curbside pickup',
    stores.some(({ delivery }) => delivery) && 'delivery',
  ].filter((way) => typeof way === 'string');
  return anyOf(ways) || 'takeout';
}

function brandsInUse({ chain, stores }: HomeFacts): string[] {
  const brands = brandsAt(chain, [...new Set(stores.flatMap(({ filters }) => filters))]);
  // The store itself is no brand beside the others.
  return brands.filter(({ label, filter }) => filter ?? label !== chain.name).map(({ type }) => type);
}

/** With a dish of each category, from the first on: a chain puts first what it is known for. */
function heroOf({ record, chain, stores }: HomeFacts, categories: MenuItem[][]): HomePage['hero'] {
  const { headline, text, image } = record;
  const courses = categories.map((items) => items.filter((item) => !isCombo(item)));
  const pictures = courses.map((dishes) => dishes.flatMap(({ images }) => images[0] ?? []));
  return {
    headline: headline?.trim() || 'Order ahead. Skip the line.',
    text: text?.trim() || `Your ${chain.name} favorites for ${waysToOrder(stores)}, ready when you are.`,
    image,
    dishes: pictures.flatMap((own) => (image && own.includes(image) ? [] : (own[0] ?? []))).slice(0, MOST.dishes),
    // Categories often list the same fillings in the same order, so each gives the dish at another place.
    specialties: courses
      .flatMap((dishes, at) => dishes[at % dishes.length]?.name.replace(/ \(.*?\)/g, '') ?? [])
      .slice(0, MOST.specialties),
  };
}

export function homePage(facts: HomeFacts): HomePage {
  const { record, stores, programme, days } = facts;
  const food = facts.items.filter(
    (item) => !item.alcohol && !item.tobacco && !item.is_sold_out && days.every((day) => holdsOn(item, day)),
  );
  const sections = [...groupBy(food, ({ category }) => category)];
  const anchors = categoryAnchors(sections.map(([name]) => ({ name })));
  return {
    hero: heroOf(
      facts,
      sections.map(([, items]) => items),
    ),
    promotions: record.promotions
      .filter((promotion) => days.some((day) => holdsOn(promotion, day)))
      .map(({ starts: _starts, ends: _ends, ...shown }) => shown),
    deals: record.show_deals ? todaysDeals(facts, food) : [],
    categories: sections.slice(0, record.show_menu ? MOST.categories : 0).map(([name, items]) => ({
      name,
      anchor: anchors.get(name) ?? '',
      image: items.find(({ images }) => images.length > 0)?.images[0],
      examples: items.slice(0, MOST.examples).map((item) => item.name),
    })),
    brands: record.show_brands ? brandsInUse(facts) : [],
    rewards: record.show_rewards && programme ? pitchOf(programme, days[0]) : undefined,
    store_count: stores.length,
    only_store: stores.length === 1 ? stores[0]?.id : undefined,
    has_fee: stores.some(({ fee }) => fee > 0),
  };
}
