import type { PrinterState } from '../generated/staff-api.ts';
import { allOf } from '../wording.ts';

/** What is wrong with a printer, as the end of a sentence. */
export const PRINTER_TROUBLES: Record<PrinterState, string | undefined> = {
  ready: undefined,
  new: 'has not connected yet',
  silent: 'has gone silent',
  no_paper: 'is out of paper',
  cover_open: 'has its cover open',
  fault: 'reports a fault',
  failing: 'keeps failing to print a ticket',
};

const OF_SEVERAL: Record<PrinterState, string | undefined> = {
  ready: undefined,
  new: 'have not connected yet',
  silent: 'have gone silent',
  no_paper: 'are out of paper',
  cover_open: 'have their covers open',
  fault: 'report a fault',
  failing: 'keep failing to print a ticket',
};

/** One sentence for each kind of trouble, however many printers have it. */
export function printerWarnings(printers: readonly { name: string; state: PrinterState }[]): string[] {
  const troubles = new Set(printers.map(({ state }) => state).filter((state) => PRINTER_TROUBLES[state]));
  return [...troubles].map((trouble) => {
    const names = printers.filter(({ state }) => state === trouble).map(({ name }) => `“${name}”`);
    return names.length === 1
      ? `The printer ${names[0]} ${PRINTER_TROUBLES[trouble]}.`
      : `The printers ${allOf(names)} ${OF_SEVERAL[trouble]}.`;
  });
}
