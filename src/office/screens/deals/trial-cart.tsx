import { useState, type ReactNode } from 'react';
import type { Trial, TrialLine, TrialSetting, TrialSubject, TriedLine } from '../../../domain/generated/office-api.ts';
import { describeStoreTime, isStoreTime } from '../../../domain/changes/timing.ts';
import { formatDollars } from '../../../domain/pricing/money.ts';
import { Alert } from '../../../ui/alert.tsx';
import { Badge } from '../../../ui/badge.tsx';
import { Button } from '../../../ui/button.tsx';
import { Select } from '../../../ui/field-frame.tsx';
import { Field } from '../../../ui/field.tsx';
import { Skeleton } from '../../../ui/skeleton.tsx';
import { Stepper } from '../../../ui/stepper.tsx';
import { useTrial } from '../../runtime/deals.ts';
import { Note, Panel } from '../../ui/layout.tsx';
import { Finder } from '../../ui/picks.tsx';
import { ORDER_TYPES } from './blanks.tsx';
import type { Names } from './names.ts';
import { Blank, Line, OneOf, Sentence } from './sentence.tsx';
import styles from './trial-cart.module.css';

const MOST_LINES = 50;

const DINERS = [
  { id: 'guest', name: 'A guest' },
  { id: 'member', name: 'A member' },
];

interface Tried {
  trial: Trial;
  /** What was chosen, which the trial may not have caught up with. */
  setting: Trial['setting'];
  choose(setting: TrialSetting): void;
  names: Names;
}

function Occasion({ trial, setting, choose, names }: Tried): ReactNode {
  const diner = setting.is_member ? 'member' : 'guest';
  return (
    <Sentence isSmall>
      <Line>
        <OneOf
          label="Who orders"
          of={{ value: diner, set: (id) => choose({ is_member: id === 'member' }) }}
          among={DINERS}
        />
        orders
        <OneOf
          label="How they get it"
          of={{ value: setting.order_type, set: (order_type) => choose({ order_type }) }}
          among={ORDER_TYPES}
        />
      </Line>
      <Line>
        at
        <Blank label="Store" text={trial.store_name}>
          {(close) => (
            <Finder
              label="Find a store"
              among={names.among('store')}
              onPick={(store_id) => {
                choose({ store_id });
                close();
              }}
            />
          )}
        </Blank>
      </Line>
      <Line>
        for
        <Blank label="Time" text={describeStoreTime(setting.time)}>
          <Field
            label="On the store’s clock"
            type="datetime-local"
            defaultValue={setting.time.replace(' ', 'T')}
            onChange={({ target }) => {
              const time = target.value.replace('T', ' ');
              if (isStoreTime(time)) choose({ time });
            }}
          />
        </Blank>
      </Line>
    </Sentence>
  );
}

function CartLine({
  line,
  tried,
  change,
}: {
  line: TrialLine;
  tried: TriedLine;
  change(line: TrialLine): void;
}): ReactNode {
  const { name, sizes, unit_price, deals, problem } = tried;
  return (
    <li className={styles.line}>
      <strong>{name}</strong>
      <span>{formatDollars(unit_price * line.quantity)}</span>
      <div className={styles.controls}>
        <Stepper
          label={`quantity of ${name}`}
          min={0}
          value={line.quantity}
          onChange={(quantity) => change({ ...line, quantity })}
        />
        {sizes.length > 1 && (
          <Select
            label={`Size of ${name}`}
            hideLabel
            value={line.size}
            onChange={({ target }) => change({ ...line, size: target.value })}
          >
            {sizes.map((size) => (
              <option key={size}>{size}</option>
            ))}
          </Select>
        )}
        {deals.map((deal, at) => (
          <Badge key={at} kind="deal">
            {deal.units} in {deal.name}
          </Badge>
        ))}
        {problem && <p className={styles.problem}>{problem}</p>}
      </div>
    </li>
  );
}

function Cart({ trial, setting: { lines }, choose, names }: Tried): ReactNode {
  const priced = new Map(trial.setting.lines.map(({ item }, at) => [item, trial.lines[at]]));
  const triedAt = ({ item }: TrialLine, at: number): TriedLine =>
    (trial.setting.lines[at]?.item === item ? trial.lines[at] : priced.get(item)) ??
    { name: names.nameOf('item', item), sizes: [], unit_price: 0, deals: [] }; // prettier-ignore
  return (
    <>
      {lines.length === 0 && <Note>The cart is empty.</Note>}
      <ul aria-label="Items in the trial cart">
        {lines.map((line, at) => (
          <CartLine
            key={at}
            line={{ ...line, size: line.size ?? trial.setting.lines[at]?.size }}
            tried={triedAt(line, at)}
            change={(next) => choose({ lines: lines.with(at, next).filter(({ quantity }) => quantity > 0) })}
          />
        ))}
      </ul>
      {lines.length < MOST_LINES && (
        <Finder
          label="Add an item"
          among={names.items.filter(({ item_slots }) => !item_slots)}
          onPick={(item) => choose({ lines: [...lines, { item, quantity: 1 }] })}
        />
      )}
    </>
  );
}

function Bill({ trial: { bill, total, earns } }: { trial: Trial }): ReactNode {
  return (
    <>
      <dl className={styles.bill}>
        {[...bill, { name: 'Total', amount: total }].map(({ name, amount }, at) => (
          <div key={at} data-saving={amount < 0}>
            <dt>{name}</dt>
            <dd>{formatDollars(amount)}</dd>
          </div>
        ))}
      </dl>
      {earns && <Note>The member earns {earns}.</Note>}
    </>
  );
}

export function TrialCart({ subject, names }: { subject: TrialSubject; names: Names }): ReactNode {
  const [chosen, setChosen] = useState<TrialSetting>({});
  const { query, isBehind } = useTrial(subject, chosen);
  const { data: trial, error } = query;
  // The cart follows the form until it is touched. From then on only what is changed changes.
  const setting = trial && { ...trial.setting, ...chosen };
  const tried = trial &&
    setting && { trial, setting, names, choose: (next: TrialSetting) => setChosen({ ...setting, ...next }) };
  const refit = Object.keys(chosen).length > 0 && (
    <Button variant="quiet" size="small" onClick={() => setChosen({})}>
      Fill it to fit
    </Button>
  );
  const retry = (
    <Button variant="secondary" size="small" onClick={() => void query.refetch()}>
      Try again
    </Button>
  );
  return (
    <Panel title="Trial cart" actions={refit}>
      <div className={styles.cart} aria-busy={isBehind}>
        {error && (
          <Alert
            kind="warning"
            title="There is nothing to try."
            action={'status' in error && error.status === 422 ? undefined : retry}
          >
            {error.message}
          </Alert>
        )}
        {!tried && !error && (
          <div role="status" aria-label="Pricing the trial cart" className={styles.cart}>
            <Skeleton shape="control" />
            <Skeleton shape="control" />
            <Skeleton shape="control" />
          </div>
        )}
        {tried && !error && (
          <>
            <Alert
              className={styles.verdict}
              kind={trial.verdict.applies ? 'success' : 'warning'}
              title={trial.verdict.headline}
            >
              {[...trial.verdict.reasons, ...trial.notes].map((reason) => (
                <p key={reason}>{reason}</p>
              ))}
            </Alert>
            <Occasion {...tried} />
            <Cart {...tried} />
            <Bill trial={trial} />
          </>
        )}
      </div>
    </Panel>
  );
}
