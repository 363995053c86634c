import type { ChangeEvent, ComponentProps, KeyboardEvent } from 'react';
import { caretAfterFormat } from '../domain/caret.ts';
import { FieldFrame, type Labelled } from './field-frame.tsx';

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
