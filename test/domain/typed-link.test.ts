import { expect, test } from 'vitest';
import { completeLink } from '../../src/domain/office/typed-link.ts';

test.each([
  [' example.com/privacy ', 'https://example.com/privacy'],
  ['www.example.com', 'https://www.example.com'],
  ['example.com/@us?a=b', 'https://example.com/@us?a=b'],
  ['help@example.com', 'mailto:help@example.com'],
  ['(800) 555-0100', 'tel:8005550100'],
])('%s is completed', (typed, link) => expect(completeLink(typed)).toBe(link));

test.each([
  '',
  '/catering',
  'privacy',
  'http://example.com',
  'mailto:help@example.com',
  'javascript:go()',
  '//example.com',
])('“%s” is left for the field to judge', (typed) => expect(completeLink(typed)).toBe(typed));
