import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { behaviorOf, describeNumber, type Behavior } from './test-cards.ts';

/** A card as the sandbox remembers it: never its number or CVV. */
interface Card {
  token: string;
  card_type: string | null;
  last_four_digits: string;
  behavior: Behavior;
}

export interface Transaction {
  token: string;
  transaction_type: 'Purchase' | 'Void' | 'Credit';
  state: 'succeeded' | 'gateway_processing_failed' | 'failed' | 'gateway_processing_result_unknown';
  amount: number;
  order_id: string | null;
  /** The purchase that a void or credit gives back. */
  reference_token?: string;
  payment_method: Card;
}

const newToken = () => randomBytes(18).toString('base64url');

const movedMoney = ({ state }: Transaction) => state === 'succeeded' || state === 'gateway_processing_result_unknown';

function readEntries(file: string): (Card | Transaction)[] {
  // A crash may have cut a line short.
  return readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line) => {
      try {
        return [JSON.parse(line) as Card | Transaction];
      } catch {
        return [];
      }
    });
}

export type Ledger = ReturnType<typeof openLedger>;

/** The sandbox's books. With a file, they outlive a restart as a real gateway's do. */
export function openLedger(file?: string) {
  const entries = file && existsSync(file) ? readEntries(file) : [];
  const cards = new Map(entries.flatMap((entry) => ('behavior' in entry ? [[entry.token, entry]] : [])));
  const transactions = entries.filter((entry) => 'state' in entry);

  function write<Entry>(entry: Entry): Entry {
    if (file) {
      mkdirSync(dirname(file), { recursive: true });
      appendFileSync(file, `\n${JSON.stringify(entry)}`);
    }
    return entry;
  }

  function record(details: Omit<Transaction, 'token'>): Transaction {
    const transaction = write({ token: newToken(), ...details });
    transactions.push(transaction);
    return transaction;
  }

  const ofCard = (token: string) => transactions.filter(({ payment_method }) => payment_method.token === token);

  /** What the cardholder is still out of pocket for a purchase. */
  function balanceOf(purchase: Transaction): number {
    if (!movedMoney(purchase)) return 0;
    return transactions
      .filter((other) => other.reference_token === purchase.token && movedMoney(other))
      .reduce((left, { amount }) => left - amount, purchase.amount);
  }

  const purchases = () => transactions.filter(({ transaction_type }) => transaction_type === 'Purchase');

  return {
    transactions: transactions as readonly Transaction[],
    ofCard,
    balanceOf,
    card: (token: string) => cards.get(token),
    transaction: (token: string) => transactions.find((transaction) => transaction.token === token),
    /** The purchases that took money, whether or not it has gone back since. */
    charges: () => purchases().filter(movedMoney),
    /** Cents taken and not given back. */
    balance: () => purchases().reduce((sum, purchase) => sum + balanceOf(purchase), 0),

    addCard(number: string): Card {
      const { cardType } = describeNumber(number);
      const card = {
        token: newToken(),
        card_type: cardType,
        last_four_digits: number.slice(-4),
        behavior: behaviorOf(number),
      };
      cards.set(card.token, write(card));
      return card;
    },

    purchase(card: Card, amount: number, orderId: string | null): Transaction {
      const states: Partial<Record<Behavior, Transaction['state']>> = {
        decline: 'gateway_processing_failed',
        'result-unknown': 'gateway_processing_result_unknown',
      };
      const state = ofCard(card.token).some(movedMoney) ? 'failed' : (states[card.behavior] ?? 'succeeded');
      return record({ transaction_type: 'Purchase', state, amount, order_id: orderId, payment_method: card });
    },

    giveBack(purchase: Transaction, type: 'Void' | 'Credit', amount = purchase.amount): Transaction {
      const { order_id, payment_method, token } = purchase;
      const possible = amount <= balanceOf(purchase) && payment_method.behavior !== 'refuse-refunds';
      const state = possible ? 'succeeded' : 'gateway_processing_failed';
      return record({ transaction_type: type, state, amount, order_id, reference_token: token, payment_method });
    },
  };
}
