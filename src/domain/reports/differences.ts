// Where the books and a gateway's own record disagree about one transaction.
import type { PaymentCheck, PaymentDifference } from '../generated/office-api.ts';
import { countOf } from '../plural.ts';
import { formatCents, formatDollars, toDollars } from '../pricing/money.ts';

/** One side's word on a transaction. */
export interface Account {
  state: 'went_through' | 'did_not' | 'unknown';
  cents: number;
}

export type Verdict = Pick<PaymentDifference, 'kind' | 'payment' | 'text' | 'here' | 'there'>;

const money = ({ cents }: Account): string => formatCents(cents);

const STATE_WORDS: Record<Account['state'], string> = {
  went_through: 'went through',
  did_not: 'did not go through',
  unknown: 'has no result',
};

function disagreement(payment: string, here?: Account, there?: Account): Pick<Verdict, 'kind' | 'text'> | undefined {
  if (here && there) {
    // Two sides that both do not know have not agreed on anything.
    if (here.state !== there.state || here.state === 'unknown') {
      const [ours, theirs] = [STATE_WORDS[here.state], STATE_WORDS[there.state]];
      return {
        kind: 'state',
        text: `A ${payment} of ${money(here)} ${ours} in our record. In the gateway's it ${theirs}.`,
      };
    }
    if (here.state === 'did_not' || here.cents === there.cents) return undefined;
    return {
      kind: 'amount',
      text: `A ${payment} is ${money(here)} in our record, and ${money(there)} in the gateway's.`,
    };
  }
  if (here?.state === 'went_through') {
    return { kind: 'missing_there', text: `We have a ${payment} of ${money(here)} that the gateway does not.` };
  }
  if (there?.state !== 'went_through') return undefined;
  return { kind: 'missing_here', text: `The gateway has a ${payment} of ${money(there)} that we do not.` };
}

/** What it adds to the money taken. */
export function centsMoved(payment: Verdict['payment'], account?: Account): number {
  if (account?.state !== 'went_through') return 0;
  return payment === 'charge' ? account.cents : -account.cents;
}

/** Nothing, where they agree. A side without an account has never heard of it. */
export function differenceOf(payment: Verdict['payment'], here?: Account, there?: Account): Verdict | undefined {
  const found = disagreement(payment, here, there);
  return (
    found && {
      ...found,
      payment,
      here: toDollars(centsMoved(payment, here)),
      there: toDollars(centsMoved(payment, there)),
    }
  );
}

/** A headline, and the sentences that follow it. */
export function describeCheck({ compared, here, there, unchecked, differences }: PaymentCheck): [string, ...string[]] {
  const agreement = compared > 0 ? "Our record and the gateway's agree." : 'There is nothing to compare.';
  return [
    differences.length > 0 ? `${countOf(differences.length, 'difference')}.` : agreement,
    `${countOf(compared, 'payment')} compared: ${formatDollars(here)} net in our record, and ${formatDollars(there)} in the gateway's.`,
    ...(unchecked > 0
      ? [`${countOf(unchecked, 'payment')} went through a gateway that is no longer set up, and could not be checked.`]
      : []),
  ];
}
