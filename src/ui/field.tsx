import { useId, type ChangeEvent, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import { caretAfterFormat } from '../domain/caret.ts';
import { classNames } from './class-names.ts';
import styles from './field.module.css';
import { Icon } from './icon.tsx';

export interface Labelled {
  label: ReactNode;
  help?: ReactNode;
  error?: string;
  hideLabel?: boolean;
  className?: string;
  id?: string;
}

interface ControlProps {
  id: string;
  className?: string;
  'aria-invalid'?: true;
  'aria-describedby'?: string;
}

/** A label, a help text and an error around any control, which gets the attributes that tie them to it. */
export function FieldFrame(props: Labelled & { children: (control: ControlProps) => ReactNode }) {
  const { label, help, error, hideLabel, className, children } = props;
  const ownId = useId();
  const id = props.id ?? ownId;
  const describedBy = [error && `${id}-error`, help && `${id}-help`].filter(Boolean).join(' ');
  return (
    <div className={classNames(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? 'fc-hidden' : styles.label}>
        {label}
      </label>
      {children({
        id,
        className: styles.control,
        'aria-invalid': error ? true : undefined,
        'aria-describedby': describedBy || undefined,
      })}
      {error && <FieldError id={`${id}-error`}>{error}</FieldError>}
      {help && (
        <p id={`${id}-help`} className={styles.help}>
          {help}
        </p>
      )}
    </div>
  );
}

export function FieldError({ id, children }: { id?: string; children: ReactNode }) {
  return (
    <p id={id} className={styles.error} role="alert">
      <Icon name="error" />
      {children}
    </p>
  );
}

/** When a field's owner answers a key with other text than was typed, the browser sends the caret to the end. */
function keepCaret({ target: input }: ChangeEvent<HTMLInputElement>): void {
  const { value: typed, selectionStart } = input;
  // React has written the owner's text by the time that the event is over.
  queueMicrotask(() => {
    if (selectionStart === null || input.value === typed || input !== document.activeElement) return;
    const caret = caretAfterFormat(typed, selectionStart, input.value);
    input.setSelectionRange(caret, caret);
  });
}

/** A phone number's punctuation would come straight back, so Backspace and Delete take the digit beyond it. */
function skipPunctuation({ key, currentTarget: input }: KeyboardEvent<HTMLInputElement>): void {
  const { value, selectionStart: caret, selectionEnd } = input;
  if (caret === null || caret !== selectionEnd) return;
  const moveBy = (steps: number) => input.setSelectionRange(caret + steps, caret + steps);
  if (key === 'Backspace') moveBy(value.slice(0, caret).search(/\D*$/) - caret);
  if (key === 'Delete') moveBy(value.slice(caret).search(/\d|$/));
}

export function Field({ label, help, error, hideLabel, className, id, ...input }: Labelled & ComponentProps<'input'>) {
  return (
    <FieldFrame {...{ label, help, error, hideLabel, className, id }}>
      {(control) => (
        <input
          {...control}
          onKeyDown={input.type === 'tel' ? skipPunctuation : undefined}
          {...input}
          onChange={(event) => {
            keepCaret(event);
            input.onChange?.(event);
          }}
        />
      )}
    </FieldFrame>
  );
}

export function Select(props: Labelled & ComponentProps<'select'>) {
  const { label, help, error, hideLabel, className, id, ...select } = props;
  return (
    <FieldFrame {...{ label, help, error, hideLabel, className, id }}>
      {(control) => (
        <div className={styles.select}>
          <select {...control} {...select} />
          <Icon name="chevron-down" />
        </div>
      )}
    </FieldFrame>
  );
}
