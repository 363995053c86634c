import { expect, test } from 'vitest';
import { describeReport } from '../../../src/server/entry/import/describe-result.ts';
import { Report } from '../../../src/server/entry/import/report.ts';

test('thousands of errors of one kind take a few lines, and hide no other kind', () => {
  const report = new Report();
  for (let row = 2; row < 5002; row++) report.refuse({ row: `row ${row}`, column: 'Zip' }, `"K${row}" is not a zip.`);
  report.refuse({ row: 'row 9000', column: 'Hours' }, '"often" are not hours.');
  expect(describeReport(report).slice(4)).toEqual([
    'Error: row 6, column "Zip": "K6" is not a zip.',
    '  and 4995 more like it; --verbose lists them',
    'Error: row 9000, column "Hours": "often" are not hours.',
  ]);
  expect(describeReport(report, true)).toHaveLength(5001);
});

test('the kinds of errors are capped too', () => {
  const report = new Report();
  for (let column = 0; column < 500; column++) report.refuse({ row: 'row 2', column: `C${column}` }, 'It is bad.');
  expect(describeReport(report).slice(20)).toEqual(['  and 480 more of other kinds; --verbose lists them']);
});
