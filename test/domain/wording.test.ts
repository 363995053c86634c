import { expect, test } from 'vitest';
import { allOf, anyOf } from '../../src/domain/wording.ts';

test.each([0, 1, 2, 3, 4])('a list of %i words reads as in American English', (count) => {
  const words = ['Visa', 'Mastercard', 'Discover', 'American Express'].slice(0, count);
  expect(allOf(words)).toBe(new Intl.ListFormat('en-US').format(words));
  expect(anyOf(words)).toBe(new Intl.ListFormat('en-US', { type: 'disjunction' }).format(words));
});
