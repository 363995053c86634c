import { expect, test } from 'vitest';
import { caretAfterFormat } from '../../src/domain/caret.ts';
import { formatPhone } from '../../src/domain/contact.ts';

test.each([
  ['(61|) 555-0123', '(61|5) 550-123'],
  ['(618|5) 550-123', '(618|) 555-0123'],
  ['(617) 9|555-0123', '(617) 9|55-5012 x3'],
  ['(617) 5a|55-0123', '(617) 5|55-0123'],
  ['(|17) 555-0123 x45', '(|175) 550-1234 x5'],
  ['(617) 555-01239| x1', '(617) 555-0123 x9|1'],
  ['6178|', '(617) 8|'],
  ['(6|7) 5', '6|75'],
  ['+1 617 555 0123|', '(617) 555-0123|'],
])('a phone typed as %s shows as %s, where | is the caret', (marked, expected) => {
  const typed = marked.replace('|', '');
  const shown = formatPhone(typed);
  const caret = caretAfterFormat(typed, marked.indexOf('|'), shown);
  expect(`${shown.slice(0, caret)}|${shown.slice(caret)}`).toBe(expected);
});
