// Each edits the field that it is given as `of`, and shows that field's fault.
import { useState, type ComponentProps, type ReactNode } from 'react';
import type { Bound } from '../../domain/changes/cursor.ts';
import { completeLink } from '../../domain/office/typed-link.ts';
import { readNumber } from '../../domain/office/typed-number.ts';
import { Checkbox } from '../../ui/checkbox.tsx';
import { classNames } from '../../ui/class-names.ts';
import { FieldError, FieldFrame, Select, type Labelled } from '../../ui/field-frame.tsx';
import { Field } from '../../ui/field.tsx';
import styles from './inputs.module.css';

export type InputProps<Value> = Omit<Labelled, 'error'> & { of: Bound<Value> };

export interface Alternative<Value = string> {
  id: Value;
  name: string;
}

type PlainInput = Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

export const VARIES = 'Varies';

const marked = ({ isEdited }: Bound<unknown>, className?: string): string =>
  classNames(isEdited && styles.edited, className);

/** Also for a date, a time or a colour, by `type`. Emptied, an `optional` field is removed. */
export function TextInput({
  of,
  optional,
  className,
  ...input
}: InputProps<string> & PlainInput & { optional?: boolean }): ReactNode {
  return (
    <Field
      autoComplete="off"
      {...input}
      className={marked(of, className)}
      placeholder={of.mixed ? VARIES : input.placeholder}
      value={of.value ?? ''}
      error={of.error}
      onChange={({ target }) => of.set(optional ? target.value || undefined : target.value)}
    />
  );
}

/** The field gets the completed link at once. The box shows it once the focus has left. */
export function LinkInput({ of, ...input }: ComponentProps<typeof TextInput>): ReactNode {
  const [typed, setTyped] = useState<string>();
  function set(text = ''): void {
    setTyped(text);
    of.set(completeLink(text) || (input.optional ? undefined : ''));
  }
  return (
    <TextInput
      inputMode="url"
      {...input}
      of={{ ...of, value: typed ?? of.value, set }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

export function LongTextInput({
  of,
  optional,
  className,
  ...frame
}: InputProps<string> & { optional?: boolean }): ReactNode {
  return (
    <FieldFrame {...frame} className={marked(of, className)} error={of.error}>
      {(control) => (
        <textarea
          {...control}
          rows={3}
          placeholder={of.mixed && VARIES}
          value={of.value ?? ''}
          onChange={({ target }) => of.set(optional ? target.value || undefined : target.value)}
        />
      )}
    </FieldFrame>
  );
}

/**
 * What is typed stays as it is while it has the focus, or is no number. Emptied, the field is removed. Text that is no
 * number stops its form, and leaves the field as it was: "7,50" must not count as the 7 that it began with.
 */
export function NumberInput({
  of,
  isMoney,
  className,
  ...input
}: InputProps<number> & PlainInput & { isMoney?: boolean }): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [untouched, setUntouched] = useState(of);
  const isUnreadable = Number.isNaN(readNumber(typed ?? ''));
  const complaint = isUnreadable ? `Enter a number, such as ${isMoney ? '4.50' : '12'}.` : '';
  const shown = isMoney && of.value === Number(of.value?.toFixed(2)) ? of.value.toFixed(2) : String(of.value ?? '');
  return (
    <Field
      inputMode="decimal"
      autoComplete="off"
      {...input}
      className={marked(of, className)}
      placeholder={of.mixed ? VARIES : input.placeholder}
      value={typed ?? shown}
      error={complaint || of.error}
      ref={(box) => box?.setCustomValidity(complaint)}
      onChange={({ target }) => {
        if (typed === undefined) setUntouched(of);
        setTyped(target.value);
        const number = readNumber(target.value);
        if (!Number.isNaN(number)) of.set(number);
        else if (typed !== undefined && !untouched.mixed && of.value !== untouched.value) of.set(untouched.value);
      }}
      onBlur={() => isUnreadable || setTyped(undefined)}
    />
  );
}

/** Unticked, an `optional` field is removed. */
export function Toggle({
  of,
  label,
  optional,
}: {
  of: Bound<boolean>;
  label: ReactNode;
  optional?: boolean;
}): ReactNode {
  return (
    <Checkbox
      className={styles.toggle}
      label={label}
      checked={of.value ?? false}
      ref={(box) => void (box && (box.indeterminate = Boolean(of.mixed)))}
      error={of.error}
      onChange={({ target }) => of.set(optional ? target.checked || undefined : target.checked)}
    />
  );
}

interface ChoiceProps<Value> extends InputProps<Value> {
  among: readonly Alternative<Value>[];
  /** What it is called to choose nothing, where that is allowed. */
  none?: string;
  required?: boolean;
}

export function Choice<Value extends string>({ of, among, none, className, ...frame }: ChoiceProps<Value>): ReactNode {
  const isChosen = among.some(({ id }) => id === of.value);
  return (
    <Select
      {...frame}
      className={marked(of, className)}
      value={isChosen ? of.value : of.mixed ? VARIES : ''}
      error={of.error}
      onChange={({ target }) => of.set(among.find(({ id }) => id === target.value)?.id)}
    >
      {of.mixed && <option disabled>{VARIES}</option>}
      {(none !== undefined || !(isChosen || of.mixed)) && <option value="">{none ?? 'Choose…'}</option>}
      {among.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}

export interface SeveralProps<Value> {
  label: string;
  of: Bound<Value[]>;
  among: readonly Alternative<Value>[];
  /** With none chosen, the field is removed. */
  optional?: boolean;
}

/** Any of a few. */
export function Checks<Value extends string>({ label, of, among, optional }: SeveralProps<Value>): ReactNode {
  const chosen = of.value ?? [];
  function toggle(id: Value, isChosen: boolean): void {
    const next = isChosen ? [...chosen, id] : chosen.filter((other) => other !== id);
    of.set(optional && next.length === 0 ? undefined : next);
  }
  return (
    <fieldset className={styles.checks}>
      <legend>{label}</legend>
      {among.map(({ id, name }) => (
        <Checkbox
          key={id}
          label={name}
          checked={chosen.includes(id)}
          onChange={({ target }) => toggle(id, target.checked)}
        />
      ))}
      {of.error && <FieldError>{of.error}</FieldError>}
    </fieldset>
  );
}
