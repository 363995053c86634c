import type { Offer } from '../../../domain/offers/offer.ts';
import { week } from './store-settings.ts';

const COFFEES = ['coffee', 'iced-coffee'];

/** They overlap on purpose: a cold drink or a coffee can be in several. */
export const DEMO_OFFERS: Offer[] = [
  {
    id: 'two-drinks',
    name: 'Any 2 drinks for $5',
    description: 'Mix and match cold drinks, house coffee, tea and cocoa.',
    parts: [{ qty: 2, categories: ['Drinks'], items: [...COFFEES, 'hot-tea', 'hot-chocolate'] }],
    price: 5,
  },
  {
    id: 'go-large',
    name: '2 large drinks for $8',
    description: 'Large lattes, mochas and milk teas too.',
    parts: [{ qty: 2, categories: ['Coffee and Tea', 'Drinks'], sizes: ['Large'] }],
    price: 8,
  },
  {
    id: 'pizza-pair',
    name: 'Second large pizza half price',
    description: 'Toppings are extra.',
    parts: [{ qty: 2, categories: ['Pizza'], sizes: ['Large'] }],
    cheapest: { qty: 1, percent: 50 },
  },
  {
    id: 'third-treat',
    name: 'Buy 2 treats, get 1 free',
    description: 'From the bakery or the snack aisle. The cheapest is on us.',
    parts: [{ qty: 3, categories: ['Bakery', 'Snacks and Sweets'] }],
    cheapest: { qty: 1, percent: 100 },
  },
  {
    id: 'sandwich-coffee',
    name: 'Free coffee with a sandwich',
    description: 'Hot or iced, in any size.',
    parts: [
      { qty: 1, categories: ['Sandwiches'] },
      { qty: 1, items: COFFEES, percent: 100 },
    ],
    max_per_order: 2,
  },
  {
    id: 'grill-meal',
    name: '$6 Roadside Meal',
    description: 'A hot dog or a slice, with a snack and a cold drink.',
    parts: [
      { qty: 1, items: ['hot-dog', 'pizza-slice'] },
      { qty: 1, items: ['chips', 'popcorn', 'peanuts', 'cookie'] },
      { qty: 1, categories: ['Drinks'] },
    ],
    price: 6,
  },
  {
    id: 'side-sampler',
    name: '3 different sides, 25% off',
    description: 'For the table that cannot decide.',
    parts: [{ qty: 3, categories: ['Sides'], distinct: true }],
    percent: 25,
  },
  {
    id: 'member-coffee',
    name: '$1.49 coffee for members',
    description: 'Hot or iced, in any size, every day.',
    parts: [{ qty: 1, items: COFFEES, price: 1.49 }],
    members_only: true,
  },
  {
    id: 'happy-hour',
    name: 'Happy hour: half-price coolers',
    description: 'Slushes, smoothies and lemonade.',
    parts: [{ qty: 1, items: ['slush', 'smoothie', 'lemonade'], percent: 50 }],
    hours: week('14:00-17:00'),
  },
  {
    id: 'crowd',
    name: '$10 off orders of $75',
    description: 'Feeding a crowd? It comes off by itself.',
    parts: [],
    amount: 10,
    min_subtotal: 75,
  },
  {
    id: 'free-delivery',
    name: 'Free delivery from $35',
    description: 'From every store that delivers.',
    parts: [],
    free_delivery: true,
    min_subtotal: 35,
  },
  {
    id: 'first-pizza',
    name: '$5 off your first pizza',
    description: 'Any whole pizza, once for each customer.',
    code: 'FIRSTPIZZA',
    parts: [{ qty: 1, categories: ['Pizza'], sizes: ['Small', 'Medium', 'Large'] }],
    amount: 5,
    max_uses_per_customer: 1,
  },
];
