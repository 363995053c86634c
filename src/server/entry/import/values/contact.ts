import { emailProblem } from '../../../../domain/contact.ts';
import { stateCode } from '../../../../domain/stores/us-states.ts';
import { quoted, refuse, type Warn } from './reader.ts';
import { line } from './words.ts';

const ONLY_US = 'only stores in the United States can be imported';
const PROVINCES = /^(AB|BC|MB|NB|NL|NS|NT|NU|ON|PE|QC|SK|YT)$/i;

/** The abbreviations of newspapers and older address books. */
const TRADITIONAL = new Map(
  (
    'ala:AL ariz:AZ ark:AR calif:CA colo:CO conn:CT del:DE fla:FL ill:IL ind:IN kan:KS kans:KS mass:MA mich:MI ' +
    'minn:MN miss:MS mont:MT neb:NE nebr:NE nev:NV okla:OK ore:OR penn:PA tenn:TN tex:TX wash:WA wva:WV wis:WI ' +
    'wisc:WI wyo:WY washingtondc:DC'
  )
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]),
);

export function findState(text: string): string | undefined {
  return stateCode(text.replace(/^US-/i, '')) ?? TRADITIONAL.get(text.toLowerCase().replace(/[^a-z\d]/g, ''));
}

export function state(value: unknown): string {
  const text = line(60)(value);
  return findState(text) ?? refuse(value, PROVINCES.test(text) ? `is in Canada; ${ONLY_US}` : 'is not a US state');
}

export function country(value: unknown): string {
  const name = line(60)(value).replace(/\W/g, '');
  const isUs = /^(us|usa|unitedstates(ofamerica)?|pr|puertorico|gu|vi)$/i.test(name);
  return isUs ? 'US' : refuse(value, `is another country; ${ONLY_US}`);
}

/** Five digits. A spreadsheet drops the zeros that open New England's zips, so they are put back. */
export function zip(value: unknown, warn: Warn): string {
  const text = line(20)(value).replace(/^'|[.,]0{1,2}$|(?<=^\d\d?),(?=\d{3})/g, '');
  const beforeCut = (/^(\d{4,5})[-– ]+\d{1,3}$/.exec(text) ?? /^(0\d{4})\d{1,3}$/.exec(text))?.[1];
  if (beforeCut) warn('Zips whose last four digits are cut short were read by their first five', quoted(value));
  const digits = beforeCut ?? (/^(\d{3,5})(?:[-– ]+\d{4}|-)?$/.exec(text) ?? /^(\d{3,5})\d{4}$/.exec(text))?.[1];
  if (digits) return digits.padStart(5, '0');
  return refuse(value, /^[a-z]\d[a-z] ?\d[a-z]\d$/i.test(text) ? `is in Canada; ${ONLY_US}` : 'is not a US zip code');
}

/** `617-555-0142`. A store can do without a phone, so a bad one is only a warning. */
export function phone(value: unknown, warn: Warn): string {
  const text = line(100)(value).replace(/^(\d+)\.0$/, '$1');
  const [, number = text, extension] = /^(.*?)(?:x|ext\.?|extension|#) ?(\d{1,4})$/i.exec(text) ?? [];
  const match = /^1?([2-9]\d\d)(\d{3})(\d{4})$/.exec(number.replace(/^tel:|[\s().,+/‐-―-]/gi, ''));
  if (match) return match.slice(1).join('-') + (extension ? ` x${extension}` : '');
  warn('Phones that are not ten-digit US numbers were left out', quoted(value));
  return '';
}

export function email(value: unknown): string {
  const text = line(254)(value);
  return emailProblem(text) ? refuse(value, 'is not an email address') : text;
}

const ZONE_NAMES: [RegExp, string][] = [
  [/^(e[sd]?t|eastern( \w+)*)$/i, 'America/New_York'],
  [/^(c[sd]?t|central( \w+)*)$/i, 'America/Chicago'],
  [/^(m[sd]?t|mountain( \w+)*)$/i, 'America/Denver'],
  [/^(p[sd]?t|pacific( \w+)*)$/i, 'America/Los_Angeles'],
  [/^(ak[sd]?t|alaska( \w+)*)$/i, 'America/Anchorage'],
  [/^(hst|hawaii( \w+)*)$/i, 'Pacific/Honolulu'],
  [/^arizona$/i, 'America/Phoenix'],
];

const checkedZones = new Map<string, string>();

/** A zone's name, also beside its offset. An offset alone says nothing of daylight saving, and is refused. */
export function timeZone(value: unknown): string {
  const text = line(100)(value)
    .replace(/(Etc\/)?(GMT|UTC)? ?[-+−] ?\d[\d:.]*|US (&|and) Canada/gi, '')
    .replace(/[()]/g, '')
    .trim();
  let zone = checkedZones.get(text) ?? ZONE_NAMES.find(([pattern]) => pattern.test(text))?.[1];
  if (zone) return zone;
  try {
    zone = new Intl.DateTimeFormat('en-US', { timeZone: text.replace(' ', '_') }).resolvedOptions().timeZone;
  } catch {
    return refuse(value, 'is not a time zone such as America/New_York');
  }
  // The runtime answers with older names for some zones, such as America/Indianapolis.
  if (/^(America|Pacific)\/[A-Z]\w*[a-z](\/\w+)?$/.test(text)) zone = text;
  checkedZones.set(text, zone);
  return zone;
}
