import { WEEKDAYS } from '../../../../domain/time/calendar.ts';
import type { Aliases } from '../columns.ts';
import { STORE_READERS } from './fields.ts';

const DAY_NAMES = {
  mon: 'monday',
  tue: 'tuesday tues',
  wed: 'wednesday weds',
  thu: 'thursday thurs thur',
  fri: 'friday',
  sat: 'saturday',
  sun: 'sunday',
};

/** The word before or after a day's name: `mon_hrs`, `Hours Monday`. */
function around(day: keyof typeof DAY_NAMES, words: string[]): string {
  const names = [day, ...DAY_NAMES[day].split(' ')];
  return names.flatMap((name) => words.flatMap((word) => [name + word, word + name])).join(' ');
}

const dayAliases = WEEKDAYS.flatMap((day) => [
  [day, around(day, ['', 'hours', 'hrs', 'openinghours'])],
  [`${day}_open`, around(day, ['open', 'opens', 'opening', 'opentime', 'start'])],
  [`${day}_close`, around(day, ['close', 'closes', 'closing', 'closetime', 'end'])],
]);

const OTHER_IDS = ['store', 'location', 'site', 'restaurant', 'branch', 'shop', 'outlet'].flatMap((place) =>
  ['id', 'number', 'num', 'no', 'nbr', 'code'].map((word) => place + word),
);

export const STORE_ALIASES: Aliases = {
  ...Object.fromEntries(Object.keys(STORE_READERS).map((field) => [field, ''])),
  ...Object.fromEntries(dayAliases),
  id: `storeid locationid storenumber storenum storeno storecode siteid sitenumber unitnumber ref ${OTHER_IDS.join(' ')}`,
  name: 'storename locationname businessname title displayname store',
  address:
    'streetaddress addressline1 address1 street street1 addr1 addr addrfull fulladdress formattedaddress addressformatted',
  address2: 'addressline2 street2 addr2 suite',
  city: 'town locality addrcity addresslocality municipality',
  state: 'statecode st stateabbr stateprovince province addrstate statename addressregion administrativearea',
  zip: 'zipcode postalcode postcode postal zip5 zippostalcode zip4 addrpostcode',
  country: 'countrycode addrcountry countryregion',
  phone: 'phonenumber telephone tel phoneno primaryphone phoneformatted',
  lat: 'latitude loclat geolat y',
  long: 'longitude lng lon loclong loclng loclon geolng geolon x',
  coordinates: 'latlong latlng latlon coords gps',
  tz: 'timezone',
  hours: 'openinghours openhours businesshours hoursofoperation operatinghours timing schedule hrs',
  opens: 'open opentime openingtime opensat',
  closes: 'close closetime closingtime closesat',
  open_24_hours: '24hours 24hour 24hr 24hrs open24 247 open247',
  closed_dates: 'holidays closures',
  special_hours: 'holidayhours',
  opening_status: 'status businessstatus operatingstatus openstatus',
  permanently_closed: 'closed closedpermanently permclosed archived deleted inactive',
  temporarily_closed: 'tempclosed closedtemporarily temporaryclosure underconstruction remodeling',
  coming_soon: 'openingsoon',
  active: 'enabled',
  filters: 'amenities features services tags',
  accepting_orders: 'onlineordering acceptsorders orderonline',
  takeout: 'pickup carryout takeaway',
  'curbside.en': 'curbside curbsidepickup drivethru drivethrough',
  'curbside.pick_up_instructions': 'pickupinstructions',
  delivery: 'delivers',
  delivery_zips: 'deliveryzipcodes deliveryzone deliveryarea',
  delivery_zip_fees: 'zipfees feesbyzip deliveryfeesbyzip',
  delivery_minimum: 'deliverymin mindelivery minimumdelivery deliveryminimumorder minimumdeliveryorder',
  delivery_free_above: 'freedeliveryabove freedeliveryover freedeliveryfrom freedeliverythreshold',
  'courier.en': 'courier couriers uberdirect',
  'dsp.name': 'dsp deliveryprovider',
  fee: 'conveniencefee servicefee',
  taxes: 'tax taxrate taxpercent salestax salestaxrate',
  lead_minutes: 'leadtime preptime prepminutes',
  max_amount: 'maxorder maximumorder',
  allowed_payment_types: 'paymenttypes payments paymentmethods',
  cards: 'acceptedcards cardsaccepted',
  'tips.allowed': 'tips allowtips',
  'tips.percents': 'tippercents',
};
