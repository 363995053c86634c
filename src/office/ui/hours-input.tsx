import type { ReactNode } from 'react';
import type { Bound } from '../../domain/changes/cursor.ts';
import type { WeekHours } from '../../domain/generated/order-api.ts';
import { WEEKDAY_NAMES } from '../../domain/time/open-status.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { FieldError, Select } from '../../ui/field-frame.tsx';
import { Field } from '../../ui/field.tsx';
import styles from './inputs.module.css';
import { VARIES } from './inputs.tsx';

const ALL_DAY = '00:00-24:00';
const USUAL = '09:00-17:00';

export const everyDay = (hours: string): WeekHours =>
  Object.fromEntries(Object.keys(WEEKDAY_NAMES).map((day) => [day, hours])) as WeekHours;

interface RangeProps {
  label: string;
  range: string;
  onChange(range: string): void;
}

function Range({ label, range, onChange }: RangeProps): ReactNode {
  const [from = '', until = ''] = range.split('-');
  return (
    <>
      <Field
        label={`${label} from`}
        hideLabel
        type="time"
        value={from}
        onChange={({ target }) => onChange(`${target.value}-${until}`)}
      />
      to
      <Field
        label={`${label} until`}
        hideLabel
        type="time"
        value={until.replace('24:00', '00:00')}
        onChange={({ target }) => onChange(`${from}-${target.value.replace('00:00', '24:00')}`)}
      />
    </>
  );
}

interface DayProps {
  label: string;
  of: Bound<string>;
  /** What it is called to have no hours that day. */
  closed?: string;
  children?: ReactNode;
}

export function DayHoursInput({ label, of, closed = 'Closed', children }: DayProps): ReactNode {
  const hours = of.value ?? (of.mixed ? VARIES : 'closed');
  const ranges = ['closed', ALL_DAY, VARIES].includes(hours) ? [] : hours.split(',');
  const write = (next: string[]): void => of.set(next.join(','));
  return (
    <div className={styles.day} data-edited={of.isEdited}>
      <Select label={label} value={ranges.length > 0 ? USUAL : hours} onChange={({ target }) => of.set(target.value)}>
        {of.mixed && <option disabled>{VARIES}</option>}
        <option value={USUAL}>Set hours</option>
        <option value={ALL_DAY}>All day</option>
        <option value="closed">{closed}</option>
      </Select>
      {ranges.map((range, at) => (
        <div key={at} className={styles.range}>
          <Range
            label={at > 0 ? `${label}, period ${at + 1},` : label}
            range={range}
            onChange={(next) => write(ranges.with(at, next))}
          />
          {at > 0 && (
            <IconButton
              icon="close"
              label={`Remove period ${at + 1} of ${label}`}
              onClick={() => write(ranges.toSpliced(at, 1))}
            />
          )}
        </div>
      ))}
      {ranges.length > 0 && (
        <IconButton icon="plus" label={`Add a period to ${label}`} onClick={() => write([...ranges, '18:00-22:00'])} />
      )}
      {children}
      {of.error && <FieldError>{of.error}</FieldError>}
    </div>
  );
}

interface WeekProps {
  label: string;
  of: Bound<WeekHours> & { at(day: keyof WeekHours): Bound<string> };
  closed?: string;
}

export function WeekHoursInput({ label, of, closed }: WeekProps): ReactNode {
  const monday = of.at('mon').value;
  return (
    <fieldset className={styles.week}>
      <legend>{label}</legend>
      {Object.entries(WEEKDAY_NAMES).map(([day, name]) => (
        <DayHoursInput key={day} label={name} of={of.at(day as keyof WeekHours)} closed={closed}>
          {day === 'mon' && monday && (
            <Button variant="quiet" size="small" onClick={() => of.set(everyDay(monday))}>
              Use every day
            </Button>
          )}
        </DayHoursInput>
      ))}
    </fieldset>
  );
}
