import type { SplitAddress } from '../../../domain/ordering/address.ts';
import { stateCode } from '../../../domain/stores/us-states.ts';
import { loadGazetteer } from './gazetteer.ts';

/** One wrong digit is one slip, and so are two neighbours swapped. */
function slips(typed: string, zip: string): number {
  const wrong = [...zip].flatMap((digit, place) => (digit === typed[place] ? [] : [place]));
  const [first = 0, second] = wrong;
  const swapped =
    wrong.length === 2 && second === first + 1 && typed[first] === zip[second] && typed[second] === zip[first];
  return swapped ? 1 : wrong.length;
}

const words = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether the address ends in the town, with or without its state. "Boston Road" is not in Boston. */
function endsInTown(address: string, { city, state }: { city: string; state: string }): boolean {
  const typed = words(address);
  return [0, 1, 2].some((stateWords) => {
    const end = typed.length - stateWords;
    if (stateWords > 0 && stateCode(typed.slice(end).join(' ')) !== state) return false;
    return ` ${typed.slice(0, end).join(' ')}`.endsWith(` ${words(city).join(' ')}`);
  });
}

/**
 * The zip in the zone that the diner seems to have meant: the nearest in the town that they named, or one slip away
 * from a zip that does not exist. A real zip that fits the rest of the address is never second-guessed.
 */
export async function intendedZip({ address, zip }: SplitAddress, zone: string[]): Promise<string | undefined> {
  const gazetteer = await loadGazetteer();
  const place = gazetteer.zip(zip);
  if (place && endsInTown(address, place)) return undefined;

  const nearestFirst = [...zone].sort((first, second) => slips(zip, first) - slips(zip, second));
  const inNamedTown = nearestFirst.filter((candidate) => {
    const town = gazetteer.zip(candidate);
    return town && endsInTown(address, town);
  });
  // Neighbourhoods have zips under their own names: "Boston 02130" is a true address in Jamaica Plain.
  const inSameArea = (candidate: string) => place !== undefined && candidate.slice(0, 3) === zip.slice(0, 3);
  const named = inNamedTown.find((candidate) => !inSameArea(candidate));
  return named ?? (place ? undefined : nearestFirst.find((candidate) => slips(zip, candidate) === 1));
}
