import { foldName } from '../../../modules/locations/place-names.ts';
import { findState } from '../values/contact.ts';
import { plainName } from '../values/reader.ts';

export interface AddressParts {
  address: string;
  city?: string;
  state?: string;
  zip?: string;
}

const KEPT_IN_CAPITALS = /^(US|PO|FM|SR|CR|RR|NE|NW|SE|SW|IH|II|III|IV|MLK|JFK)$/;
const STREET_TYPE = 'st|street|ave|avenue|rd|road|dr|drive|blvd|boulevard|ln|lane|way|hwy|highway|pkwy|sq';
const RARER_STREET_TYPE = 'ct|court|pl|place|plaza|pike|tpke|turnpike|ter|cir|circle|trl|trail|broadway|bypass|mall';
const NO_TOWN = new RegExp(
  `^([nsew]|north|south|east|west|rear)\\.?$|\\b(${STREET_TYPE}|${RARER_STREET_TYPE})\\.?$`,
  'i',
);

/** Where a street may end and a town begin, likeliest first. The last is after the number of a route or a suite. */
const STREET_AND_TOWN = [
  ...[STREET_TYPE, RARER_STREET_TYPE].map((types) => new RegExp(`^(.*\\b(?:${types})\\b\\.?) (\\D+)$`, 'i')),
  /^(\S+ .*\d[A-Z]?(?: [NSEW]\b\.?)?) (\D+)$/i,
];

/** `66 NW 3RD ST` as `66 NW 3rd St`. Text with a small letter in it is left as it was written. */
export function capitalsToTitleCase(text: string): string {
  if (text !== text.toUpperCase()) return text;
  return text.replace(/[A-Z\d]+(?:'S\b)?/g, (word) => {
    if (/^\d+(ST|ND|RD|TH)$/.test(word)) return word.toLowerCase();
    if (KEPT_IN_CAPITALS.test(word) || /\d/.test(word)) return word;
    const lower = word.charAt(0) + word.slice(1).toLowerCase();
    return lower.replace(/^Mc(.)/, (_, letter: string) => `Mc${letter.toUpperCase()}`);
  });
}

const trimEnd = (text: string) => text.replace(/[\s,]+$/, '');

function takeState(text: string): { rest: string; state: string } | undefined {
  const words = text.split(/(?<=[ ,])(?=[^ ,])/);
  for (const count of [3, 2, 1]) {
    const state = words.length > count && findState(words.slice(-count).join(''));
    if (state) return { rest: words.slice(0, -count).join(''), state };
  }
  return undefined;
}

function takeCity(text: string, likelyCities: string[]): AddressParts {
  const [, street, afterComma] = /^(.+),([^,\d]+)$/.exec(text) ?? [];
  if (street && afterComma) return { address: trimEnd(street), city: afterComma.trim() };
  const words = text.split(' ');
  for (let start = 2; start < words.length; start++) {
    const city = words.slice(start).join(' ');
    if (likelyCities.some((likely) => foldName(likely) === foldName(city))) {
      return { address: trimEnd(words.slice(0, start).join(' ')), city };
    }
  }
  const readings = STREET_AND_TOWN.map((pattern) => pattern.exec(text));
  const [, address = text, city] = readings.find((match) => match && !NO_TOWN.test(match[2] ?? '')) ?? [];
  return { address, city };
}

/**
 * Takes the city, state and zip off the end of `328 North Ave, Burlington, VT 05401`. A street alone comes back as it
 * is, even one that ends like a state, as `12 Oak Ct` does.
 */
export function splitAddress(
  { address: whole, city, state }: AddressParts,
  cityOfZip: (zip: string) => string | undefined,
): AddressParts {
  const text = whole.replace(/,? (USA?|United States( of America)?)$/i, '');
  const [, beforeZip = text, zip] = /^(.*\D)[ ,](\d{5})(?:-\d{0,4})?$/.exec(text) ?? [];
  const found = takeState(trimEnd(beforeZip));
  if (!found) {
    const namesZipsTown = zip && plainName(beforeZip).endsWith(plainName(cityOfZip(zip) ?? '') || ' ');
    return namesZipsTown ? { ...takeCity(trimEnd(beforeZip), [cityOfZip(zip) ?? '']), zip } : { address: whole };
  }
  const rest = trimEnd(found.rest);
  const agrees = state === undefined || state === found.state;
  const endsInCity = city !== undefined && plainName(rest).endsWith(plainName(city)) && /,/.test(text);
  if (!zip && !(agrees && (endsInCity || (!city && /,/.test(text))))) return { address: whole };
  if (!/\d/.test(rest) && !rest.includes(',')) return { address: '', city: rest, state: found.state, zip };
  const likelyCities = [city, zip && cityOfZip(zip)].filter((name) => name !== undefined);
  return { ...takeCity(rest, likelyCities), state: found.state, zip };
}
