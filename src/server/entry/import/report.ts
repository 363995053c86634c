import { quoted } from './values/reader.ts';

/** A file that cannot be read at all. */
export class BadFile extends Error {
  override readonly name = 'BadFile';
}

/** A place in a file, such as `row 12` and `Zip`. */
export interface Spot {
  row?: string;
  column?: string;
}

export interface Finding extends Spot {
  message: string;
}

export function describeFinding({ row, column, message }: Finding): string {
  const spot = [row, column && `column ${quoted(column)}`].filter(Boolean).join(', ');
  return [spot, message].filter(Boolean).join(': ');
}

/** What an import found wrong or had to assume. */
export class Report {
  readonly errors: Finding[] = [];
  /** By topic, so that a fault shared by thousands of rows is told once. */
  readonly warnings = new Map<string, Finding[]>();
  readonly notes = new Set<string>();

  refuse(spot: Spot, message: string): void {
    this.errors.push({ row: spot.row, column: spot.column, message });
  }

  warn(topic: string, spot: Spot, message = ''): void {
    const findings = this.warnings.get(topic) ?? [];
    findings.push({ row: spot.row, column: spot.column, message });
    this.warnings.set(topic, findings);
  }

  note(message: string): void {
    this.notes.add(message);
  }

  get refusedRows(): number {
    return new Set(this.errors.map(({ row }) => row)).size;
  }
}
