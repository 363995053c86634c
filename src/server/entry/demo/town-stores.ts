import { ALL_DAY, AMENITIES, CURBSIDE, HOUSE_RULES, taxesIn, week, type DemoState } from './store-settings.ts';

const { fuel, charging, carWash, kitchen, pizza, chicken, cafe, beer, liquor, ebt, cigars, atm, donuts } = AMENITIES;

const FORMATS = {
  plaza: {
    hours: ALL_DAY,
    filters: [fuel, charging, carWash, pizza, chicken, cafe, beer, ebt, atm],
    curbside: CURBSIDE,
  },
  downtown: {
    hours: week('06:00-24:00', { fri: '06:00-02:00', sat: '06:00-02:00' }),
    filters: [pizza, cafe, beer, liquor, cigars, atm],
  },
  corner: { hours: week('05:00-23:00'), filters: [fuel, kitchen, donuts, beer, ebt, atm], curbside: CURBSIDE },
  roadside: { hours: week('05:30-22:00'), filters: [fuel, carWash, chicken, donuts, atm] },
  village: { hours: week('06:30-20:00', { sun: 'closed' }), filters: [fuel, cafe, ebt] },
};

type Town = [city: string, address: string, zip: string, lat: number, long: number, format: keyof typeof FORMATS];

function storesIn(state: DemoState, areaCode: number, towns: Town[]) {
  return towns.map(([city, address, zip, lat, long, format], index) => ({
    ...HOUSE_RULES,
    ...FORMATS[format],
    id: city.toLowerCase().replace(/\W+/g, '-'),
    name: `Juniper ${city}`,
    phone: `${areaCode}-555-01${40 + index}`,
    taxes: taxesIn(state),
    ...{ address, city, state, zip, lat, long },
    ...(format === 'downtown' && { delivery: true, delivery_zips: [zip], delivery_fee: 3.49 }),
  }));
}

export const TOWN_STORES = [
  ...storesIn('MA', 508, [
    ['Framingham', '620 Worcester Road', '01702', 42.2991, -71.4138, 'plaza'],
    ['Worcester', '210 Shrewsbury Street', '01604', 42.2658, -71.7862, 'downtown'],
    ['Plymouth', '130 Samoset Street', '02360', 41.9555, -70.6858, 'corner'],
    ['Hyannis', '480 Iyannough Road', '02601', 41.6641, -70.2851, 'roadside'],
  ]),
  ...storesIn('MA', 978, [
    ['Salem', '190 Derby Street', '01970', 42.5208, -70.8886, 'downtown'],
    ['Lowell', '320 Chelmsford Street', '01851', 42.6305, -71.3199, 'corner'],
  ]),
  ...storesIn('MA', 413, [
    ['Springfield', '1100 Boston Road', '01119', 42.1391, -72.5021, 'plaza'],
    ['Northampton', '240 King Street', '01060', 42.3299, -72.6346, 'village'],
  ]),
  ...storesIn('ME', 207, [
    ['Portland', '245 Commercial Street', '04101', 43.6544, -70.2541, 'downtown'],
    ['South Portland', '380 Maine Mall Road', '04106', 43.6338, -70.3381, 'plaza'],
    ['Brunswick', '150 Pleasant Street', '04011', 43.9108, -69.9843, 'corner'],
    ['Augusta', '160 Western Avenue', '04330', 44.3124, -69.7991, 'roadside'],
    ['Bangor', '640 Broadway', '04401', 44.8228, -68.7789, 'plaza'],
    ['Bar Harbor', '110 Cottage Street', '04609', 44.3892, -68.2107, 'village'],
  ]),
  ...storesIn('NH', 603, [
    ['Portsmouth', '500 Islington Street', '03801', 43.0712, -70.7702, 'downtown'],
    ['Manchester', '860 South Willow Street', '03103', 42.9621, -71.4412, 'plaza'],
    ['Nashua', '270 Amherst Street', '03063', 42.7832, -71.5042, 'corner'],
    ['Concord', '190 Loudon Road', '03301', 43.2168, -71.5021, 'roadside'],
  ]),
  ...storesIn('VT', 802, [
    ['Burlington', '170 College Street', '05401', 44.4772, -73.2121, 'downtown'],
    ['Montpelier', '60 River Street', '05602', 44.2525, -72.5701, 'corner'],
    ['St. Johnsbury', '410 Portland Street', '05819', 44.4212, -72.0052, 'village'],
  ]),
  ...storesIn('RI', 401, [
    ['Providence', '220 Westminster Street', '02903', 41.8229, -71.4128, 'downtown'],
    ['Warwick', '1800 Post Road', '02886', 41.7309, -71.4372, 'plaza'],
    ['Newport', '120 Broadway', '02840', 41.4939, -71.3101, 'village'],
  ]),
  ...storesIn('CT', 860, [
    ['Hartford', '330 Farmington Avenue', '06105', 41.7671, -72.6968, 'corner'],
    ['Mystic', '40 Greenmanville Avenue', '06355', 41.3601, -71.9632, 'roadside'],
  ]),
  ...storesIn('CT', 203, [['New Haven', '960 Chapel Street', '06510', 41.3066, -72.9283, 'downtown']]),
];
