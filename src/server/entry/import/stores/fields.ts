import type { CustomField, StoreProfile, StoreTax } from '../../../../domain/generated/order-api.ts';
import { LENGTHS, MOST, RANGES } from '../../../../domain/limits.ts';
import { customFieldFault, repeatedFieldFault, zipFeesFault } from '../../../../domain/stores/setting-faults.ts';
import { WEEKDAYS, type Weekday } from '../../../../domain/time/calendar.ts';
import { clockText, parseClock } from '../../../../domain/time/clock-labels.ts';
import { country, email, phone, state, timeZone, zip } from '../values/contact.ts';
import { date } from '../values/dates.ts';
import { dayHours } from '../values/day-hours.ts';
import { degrees, money, percent, statedPercent, wholeNumber } from '../values/numbers.ts';
import { isObject, listOf, optional, refuse, refuseIf, setOf, shape } from '../values/reader.ts';
import type { Read, Warn } from '../values/reader.ts';
import { openingStatus } from '../values/status-words.ts';
import { kitchenHours, specialHours } from '../values/special-hours.ts';
import { weekHours } from '../values/week-hours.ts';
import { identifier, label, line, oneOf, paragraph, slugOf, yesNo } from '../values/words.ts';

type ZipFee = NonNullable<StoreProfile['delivery_zip_fees']>[number];

const BAD_COORDINATES = 'Coordinates that could not be read were left out';

const message = paragraph(LENGTHS.message);
const minutes = wholeNumber(...RANGES.minutes);
const paymentTypes = setOf(
  oneOf({ cc: 'card cards credit creditcard online', pip: 'cash inperson payinperson instore' }),
  10,
);
const taxObject = shape({ name: label, type: line(40), percent, classes: setOf(taxClass, 50) }, 'name', 'percent');

export function taxClass(value: unknown): string {
  return line(40)(value).toLowerCase();
}

/** An object, or text such as `7%` or `Meals tax 7%`. */
function tax(value: unknown, warn: Warn): StoreTax {
  if (isObject(value)) {
    const { name, type = 'tax', ...rest } = taxObject(value, warn);
    return { name, type: type.toLowerCase(), ...rest };
  }
  const [, name = '', rate] =
    /^(.*?)[\s:=]*(-?[\d.,]+ ?%?)$/.exec(label(value)) ?? refuse(value, 'is not a tax such as 7%');
  return { name: name || 'Tax', type: 'tax', percent: statedPercent(rate) };
}

const zipFeeObject = shape({ zip, fee: money }, 'zip', 'fee');

/** An object, or text such as `02116: 2.99`. */
function zipFee(value: unknown, warn: Warn): ZipFee {
  if (isObject(value)) return zipFeeObject(value, warn);
  const [, code, fee] =
    /^([\d-]+)[\s:=]+(\S.*)$/.exec(label(value)) ?? refuse(value, 'is not a zip and its fee, such as 02116: 2.99');
  return zipFeeObject({ zip: code, fee }, warn);
}

function zipFees(value: unknown, warn: Warn): ZipFee[] {
  const fees = listOf(zipFee, MOST.zips, /[;|\n]|,(?=\s*\d{4})/)(value, warn);
  refuseIf(zipFeesFault(fees));
  return fees;
}

const fieldObject = shape(
  {
    form_name: line(100),
    label,
    type: oneOf({ text: '', textarea: '', select: 'dropdown' }),
    options: setOf(label, 100),
    default_option: label,
    required: yesNo,
    character_limit: wholeNumber(...RANGES.characters),
    help_text: message,
    order_type: oneOf({
      takeout: 'pickup carryout',
      curbside: 'drivethrough drivethru',
      delivery: '',
      both: 'all any',
    }),
  },
  'label',
);

function customField(value: unknown, warn: Warn): CustomField {
  const field = fieldObject(value, warn);
  const { options = [], type = options.length > 0 ? 'select' : 'text' } = field;
  const whole: CustomField = {
    form_name: slugOf(field.label) || 'field',
    type,
    required: false,
    order_type: 'both',
    ...field,
  };
  refuseIf(customFieldFault(whole));
  return whole;
}

function customFields(value: unknown, warn: Warn): CustomField[] {
  const fields = listOf(customField, MOST.customFields)(value, warn);
  refuseIf(repeatedFieldFault(fields));
  return fields;
}

/** `04:00`, `4am`, or a spreadsheet's `4:00:00 AM`. */
function timeOfDay(value: unknown): string {
  const minutes = parseClock(line(20)(value).replace(/(?<=:\d\d):00/, ''));
  return clockText(minutes ?? refuse(value, 'is not a time of day such as 04:00'));
}

/** `42.35, -71.08`: latitude first, as maps show it. */
function point(value: unknown): { lat: number; long: number } {
  const parts = Array.isArray(value)
    ? value
    : line(80)(value)
        .replace(/[()[\]]/g, '')
        .trim()
        .split(/[,; ]+/);
  if (parts.length !== 2) refuse(value, 'is not a latitude and a longitude');
  return { lat: degrees(180)(parts[0]), long: degrees(180)(parts[1]) };
}

function perDay<Suffix extends string, Value>(suffix: Suffix, value: Value) {
  return Object.fromEntries(WEEKDAYS.map((day) => [day + suffix, value])) as Record<`${Weekday}${Suffix}`, Value>;
}

/** The fields that a store keeps. A dot parts an object from its key. */
export const SETTING_READERS = {
  id: identifier,
  name: label,
  address: line(LENGTHS.address),
  city: label,
  state,
  zip,
  phone,
  // Past 90 is let through, since it may be a longitude in the wrong column.
  lat: optional(degrees(180), BAD_COORDINATES),
  long: optional(degrees(180), BAD_COORDINATES),
  approximate: yesNo,
  tz: optional(timeZone, 'Time zones that could not be read were taken from the place'),
  hours: weekHours,
  closed_dates: setOf(date, MOST.dates, /[;|\n]|(?<=\d{4}|\d[-/.]\d\d?),/),
  special_hours: specialHours,
  delivery_hours: weekHours,
  kitchen_hours: kitchenHours,
  day_starts: timeOfDay,
  opening_status: openingStatus,
  filters: setOf(line(100), MOST.filters),
  accepting_orders: yesNo,
  offline_message: message,
  takeout: yesNo,
  takeout_label: label,
  'curbside.en': yesNo,
  'curbside.label_text': label,
  'curbside.label_help_text': message,
  'curbside.pick_up_instructions': message,
  delivery: yesNo,
  delivery_label: label,
  delivery_zips: setOf(zip, MOST.zips, /[;,|\s]/),
  delivery_fee: money,
  delivery_zip_fees: zipFees,
  delivery_minimum: money,
  delivery_free_above: money,
  delivery_lead_minutes: minutes,
  'courier.en': yesNo,
  'courier.fee_policy': oneOf({ pass_on: 'pass passthrough', cap: 'capped', own: 'store flat' }),
  'courier.pickup_notes': paragraph(LENGTHS.courierNotes),
  'dsp.name': label,
  'dsp.quote_minutes': wholeNumber(...RANGES.quoteMinutes),
  fee: money,
  taxes: listOf(tax, MOST.taxes, /[;|\n]|(?<=%),/),
  lead_minutes: minutes,
  slot_minutes: wholeNumber(...RANGES.slotMinutes),
  slot_capacity: wholeNumber(...RANGES.units),
  max_amount: money,
  allowed_payment_types: paymentTypes,
  cards: setOf(oneOf({ visa: '', master: 'mastercard mc', american_express: 'amex', discover: '' }), 10),
  billing_address: yesNo,
  billing_city: yesNo,
  billing_state: yesNo,
  billing_zip: yesNo,
  billing_country: yesNo,
  'tips.allowed': yesNo,
  'tips.allowed_payment_types': paymentTypes,
  'tips.percents': setOf(statedPercent, MOST.tipPercents),
  'tips.default_percent': statedPercent,
  'tips.max_value': money,
  allow_notes: yesNo,
  notes_label: label,
  notes_limit: wholeNumber(...RANGES.characters),
  fields: customFields,
  menu_alert_title: label,
  menu_alert_text: message,
  alcohol_warning_title: label,
  alcohol_warning_text: message,
  tobacco_warning_text: message,
  'sale_hours.alcohol': weekHours,
  'sale_hours.tobacco': weekHours,
  deliver_alcohol: yesNo,
  deliver_tobacco: yesNo,
  discount_alcohol: yesNo,
  discount_tobacco: yesNo,
  manager_email: email,
  pause_when_unattended: yesNo,
  pip_max_amount: money,
  pip_max_open_orders: wholeNumber(...RANGES.units),
  defaulted: setOf(oneOf({ hours: '', taxes: 'tax' }), 2),
};

/** Other ways to give a store's place, hours and status. */
const ALTERNATIVE_READERS = {
  address2: label,
  country,
  coordinates: optional(point, BAD_COORDINATES),
  opens: line(20),
  closes: line(20),
  open_24_hours: yesNo,
  permanently_closed: yesNo,
  temporarily_closed: yesNo,
  coming_soon: yesNo,
  active: yesNo,
  is_open: yesNo,
  ...perDay('', dayHours),
  ...perDay('_open', line(20)),
  ...perDay('_close', line(20)),
};

export const STORE_READERS = { ...SETTING_READERS, ...ALTERNATIVE_READERS };

export type StoreSettings = Read<typeof SETTING_READERS>;
export type StoreRow = Read<typeof STORE_READERS>;

export const OBJECT_FIELDS = [
  'hours',
  'special_hours',
  'delivery_hours',
  'kitchen_hours',
  'sale_hours.alcohol',
  'sale_hours.tobacco',
  'taxes',
  'fields',
  'delivery_zip_fees',
  ...WEEKDAYS,
];
